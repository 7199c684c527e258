// Writes trees.json and roots.json from docs/format.md alone. It shares no code with Proofleaf.
// Usage: node testdata/vectors/generate.mjs
import { createHash, createHmac } from "node:crypto";
import { writeFileSync } from "node:fs";

const workspaceSalt = "70726f6f666c6561662074657374207665637461722073616c742c206e6f2e31";
const hashOf = (data) => createHash("sha256").update(data).digest("hex");
const mac = (key, data) => createHmac("sha256", key).update(data).digest();
const save = (name, value) => writeFileSync(new URL(name, import.meta.url), JSON.stringify(value, null, 1) + "\n");

function jcs(v) {
  if (typeof v !== "object" || v === null) return JSON.stringify(v);
  if (v instanceof Array) return "[" + v.map(jcs) + "]";
  return "{" + Object.keys(v).sort().map((k) => jcs(k) + ":" + jcs(v[k])) + "}";
}

// each returns a branch with every child passed through f, or null for a leaf.
function each(node, f) {
  if (node.items) return { items: node.items.map((child, i) => f(child, "/" + i)) };
  if (!node.fields) return null;
  const step = (key) => "/" + key.replace(/~/g, "~0").replace(/\//g, "~1");
  return { fields: Object.fromEntries(Object.entries(node.fields).map(([key, child]) => [key, f(child, step(key))])) };
}

const hash = (node) => node.withheld ?? hashOf(jcs(each(node, hash) ?? node));
const digest = (node) => "sha256:" + hash(node);

function seal(plain) {
  const key = mac(Buffer.from(workspaceSalt, "hex"), jcs(plain));
  const salted = (node, at) =>
    each(node, (child, step) => salted(child, at + step)) ?? { salt: mac(key, at).toString("hex", 0, 16), ...node };
  return salted(plain, "");
}

function withhold(node, pointers, at = "", found = []) {
  if (!pointers.includes(at)) return each(node, (child, step) => withhold(child, pointers, at + step, found)) ?? node;
  found.push({ pointer: at, hash: hash(node) });
  return { withheld: hash(node) };
}

const value = (v) => ({ value: v });
const blob = (text) => ({ blob: hashOf(text) });
const doc = (format, name, fields = {}) => ({ fields: { format: value(format), name: value(name), ...fields } });
const example = (name, fields) => doc("example/v1", name, fields);

const [open, restricted] = ["Read the tide table.\n", "The harbour code is fictional.\n"];
const tides = example("tides", {
  text: { items: [blob(open), blob(restricted)] },
  tools: { items: ["forecast", "sluice"].map((name) => ({ fields: { name: value(name), confirm: value(name === "sluice") } })) },
});
const hidden = ["/text/1", "/tools/1"];

const valid = [
  ["the smallest document", example("a"), []],
  ["lists, objects and blobs", tides, hidden],
  ["a withheld branch", tides, ["/tools"]],
  ["numbers", example("n", { list: value([0, -1, 0.1, 4.5e-7, 1e-6, 123456.789, 9007199254740991]) }), ["/list"]],
  ["strings", example("s", { text: value('<a href="x">&\\/ \b\f\n\r\t\u0001\u007f\u2028 é 潮 🌊') }), []],
  ["null and empty values", example("e", { a: value(null), b: value([]), c: value({}), d: value("") }), ["/a"]],
  ["a free-form object", example("f", { metadata: value({ b: 1, B: 2, 10: 3, 9: 4, "\ufb33": 5, "🌊": { z: [], a: 6 } }) }), []],
  ["keys that sort by UTF-16 or need escapes", example("k", Object.fromEntries(
    ["\ufb33", "🌊", "a/b", "m~n", 'q"', "<", "", "\\"].map((key, i) => [key, value(i)]))), ["/a~1b", "/m~0n"]],
].map(([name, plain, pointers]) => {
  const sealed = seal(plain);
  return { name, plain, sealed, digest: digest(sealed), withhold: pointers, disclosed: withhold(sealed, pointers) };
});

const [S, H] = [`"${"0a".repeat(16)}"`, `"${"0b".repeat(32)}"`];
const invalid = Object.entries({
  "no keys": `{}`,
  "not an object": `[]`,
  "a value without a salt": `{"value":1}`,
  "a salt alone": `{"salt":${S}}`,
  "a value and a blob": `{"blob":${H},"salt":${S},"value":1}`,
  "a value beside a withheld hash": `{"withheld":${H},"salt":${S},"value":1}`,
  "an unknown key": `{"salt":${S},"value":1,"note":2}`,
  "a key in capitals": `{"salt":${S},"Value":1}`,
  "a repeated key": `{"salt":${S},"value":1,"value":2}`,
  "a repeated key, escaped": `{"salt":${S},"value":1,"\\u0076alue":2}`,
  "a repeated field": `{"fields":{"a":{"withheld":${H}},"a":{"withheld":${H}}}}`,
  "a repeated key within a value": `{"salt":${S},"value":{"a":1,"a":2}}`,
  "one key that spells two": `{"salt value":1}`,
  "a number for a salt": `{"salt":${"1".repeat(32)},"value":1}`,
  "a short salt": `{"salt":"0a","value":1}`,
  "a null salt": `{"salt":null,"value":1}`,
  "a hash in capitals": `{"withheld":${H.toUpperCase()}}`,
  "a digest for a hash": `{"withheld":"sha256:${H.slice(1)}}`,
  "a list for fields": `{"fields":[]}`,
  "an object for items": `{"items":{}}`,
  "a hash for a child": `{"items":[${H}]}`,
  "a null child": `{"fields":{"a":null}}`,
  "text after the tree": `{"withheld":${H}} {}`,
}).map(([name, json]) => ({ name, json }));

save("trees.json", { workspace_salt: workspaceSalt, valid, invalid });

// root returns the files of a small root, after edit has had its way with the parts. The manifest always matches the files.
function root(edit = () => {}) {
  const header = (kind) => ({ format: `proofleaf/${kind}/v1`, audience: "auditor" });
  const sealed = (tree) => ({ digest: digest(tree), document: tree });
  const record = (kind, parents, fields) =>
    sealed(seal(doc(`proofleaf/${kind}/v1`, kind + " 1", { parents: value(parents.map((p) => p.digest)), ...fields })));
  const found = [];
  const revision = sealed(withhold(seal(tides), hidden, "", found));
  const about = { revision: value(revision.digest), version: value("1.0.0") };
  const proposal = record("proposal", [], {});
  const release = record("release", [proposal], about);
  const transition = record("transition", [release], { ...about, state: value("deprecated") });
  const why = { reason: "security", summary: "A part", visible_to: "owner" };
  const parts = {
    "index.html": "<!doctype html><title>Tides</title>\n",
    [`blobs/${hashOf(open)}.txt`]: open,
    "d.json": { ...header("disclosure"), ...revision },
    "l.json": { ...header("ledger"), heads: [transition.digest], records: [proposal, release, transition] },
    "redactions.json": { ...header("redactions"), redactions: found.map((r) => ({ document: revision.digest, ...r, ...why })) },
  };
  const manifest = { ...header("manifest"), as_of: "2030-01-01T00:00:00Z", policy: digest(seal(example("policy"))),
    disclosures: ["d.json"], ledgers: ["l.json"], files: {} };
  edit({ parts, manifest, fields: revision.document.fields, ledger: parts["l.json"], redactions: parts["redactions.json"].redactions });
  for (const [path, part] of Object.entries(parts)) {
    parts[path] = typeof part === "string" ? part : JSON.stringify(part);
    manifest.files[path] = "sha256:" + hashOf(parts[path]);
  }
  return { ...parts, "manifest.json": JSON.stringify(manifest) };
}

const intact = root();
const txt = `blobs/${hashOf(open)}.txt`;
const retype = (path, from, to) => ({ parts }) => (parts[path] = JSON.stringify(parts[path]).replace(from, to));
const broken = [
  ["a value edited", "integrity", "d.json", "", (r) => (r.fields.name.value = "waves")],
  ["a blob swapped", "integrity", "d.json", "/text/0", (r) => (r.fields.text.items[0].blob = hashOf("other"))],
  ["a withheld hash edited", "integrity", "d.json", "/tools/1", (r) => (r.fields.tools.items[1].withheld = hashOf(""))],
  ["a node withheld in silence", "integrity", "d.json", "/tools/0", (r) => (r.fields.tools = withhold(r.fields.tools, ["/0"]))],
  ["the name withheld", "integrity", "d.json", "/name", (r) => (r.fields.name = withhold(r.fields.name, [""]))],
  ["another audience's file", "integrity", "d.json", "", (r) => (r.parts["d.json"].audience = "owner")],
  ["an unknown key", "integrity", "d.json", "", (r) => (r.parts["d.json"].note = "unsealed")],
  ["a repeated key", "integrity", "d.json", "", retype("d.json", "{", '{"audience":"owner",')],
  ["a key repeated in capitals", "integrity", "d.json", "", retype("d.json", "{", '{"Audience":"owner",')],
  ["a ledger left out of the list", "integrity", "l.json", "", (r) => r.manifest.ledgers.pop()],
  ["a path out of the root", "integrity", "manifest.json", "", (r) => (r.manifest.files["../x"] = "sha256:" + hashOf(""))],
  ["a blob removed", "integrity", "d.json", "/text/0", (r) => delete r.parts[txt]],
  ["a withheld blob served", "integrity", `blobs/${hashOf(restricted)}.txt`, "", (r) => (r.parts[`blobs/${hashOf(restricted)}.txt`] = restricted)],
  ["a blob that a browser would run", "integrity", txt.replace("txt", "html"), "", (r) => (r.parts[txt.replace("txt", "html")] = open)],
  ["a redaction removed", "integrity", "d.json", "/tools/1", (r) => r.redactions.pop()],
  ["a redaction invented", "integrity", "redactions.json", "/zone", (r) => r.redactions.push({ ...r.redactions[0], pointer: "/zone" })],
  ["a redaction repeated", "integrity", "redactions.json", "/tools/1", (r) => r.redactions.push(r.redactions[1])],
  ["an unknown reason", "integrity", "redactions.json", "/text/1", (r) => (r.redactions[0].reason = "embarrassing")],
  ["a record removed", "history", "l.json", "", (r) => r.ledger.records.splice(1, 1)],
  ["the newest record removed", "history", "l.json", "", (r) => r.ledger.records.pop()],
  ["a record repeated", "history", "l.json", "", (r) => r.ledger.records.push(r.ledger.records[0])],
  ["a record edited", "history", "l.json", "", (r) => (r.ledger.records[1].document.fields.version.value = "2.0.0")],
  ["an old record as a head", "history", "l.json", "", (r) => r.ledger.heads.push(r.ledger.records[0].digest)],
  ["no head", "history", "l.json", "", (r) => r.ledger.heads.pop()],
].map(([name, fails, file, pointer, edit]) => {
  const files = root(edit);
  const changes = Object.keys({ ...intact, ...files }).filter((path) => files[path] !== intact[path]).map((path) => [path, files[path] ?? null]);
  return { name, fails, file, pointer, changes: Object.fromEntries(changes) };
});

save("roots.json", { intact, broken });
