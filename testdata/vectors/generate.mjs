// Writes trees.json, roots.json and ledger.json from docs/format.md alone. It shares no code with Proofleaf.
// Usage: node testdata/vectors/generate.mjs
import { createHash, createHmac, createPrivateKey, createPublicKey, sign } from "node:crypto";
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
  "a number out of range": `{"salt":${S},"value":1e999}`,
  "half of a surrogate pair": `{"salt":${S},"value":"\\ud800"}`,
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
const changesTo = (base, files) =>
  Object.fromEntries(Object.keys({ ...base, ...files }).filter((path) => files[path] !== base[path]).map((path) => [path, files[path] ?? null]));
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
].map(([name, fails, file, pointer, edit]) => ({ name, fails, file, pointer, changes: changesTo(intact, root(edit)) }));

save("roots.json", { intact, broken });

// A key's seed is the hash of its holder's name, so it protects nothing.
function keyOf(name) {
  const secret = createPrivateKey({ key: Buffer.from("302e020100300506032b657004220420" + hashOf(name), "hex"), format: "der", type: "pkcs8" });
  const wire = Buffer.concat([Buffer.from("\0\0\0\x0bssh-ed25519\0\0\0\x20"), createPublicKey(secret).export({ format: "der", type: "spki" }).subarray(-32)]);
  const keyid = "SHA256:" + createHash("sha256").update(wire).digest("base64").replace(/=/g, "");
  const dsse = (type, payload) =>
    ({ keyid, sig: sign(null, Buffer.from(`DSSEv1 ${type.length} ${type} ${Buffer.byteLength(payload)} ${payload}`), secret).toString("base64") });
  return { public: "ssh-ed25519 " + wire.toString("base64"), dsse };
}

const recordType = "application/vnd.proofleaf.record-digest";
const [ada, ben] = ["ada", "ben"].map(keyOf);
const signedBy = (name, digest) => keyOf(name).dsse(recordType, digest);
const values = (fields) => Object.fromEntries(Object.entries(fields).map(([key, v]) => [key, v?.items ? v : value(v)]));

function entry(kind, actor, parents, fields) {
  const time = "2030-01-01T00:00:00Z";
  const document = seal(doc(`proofleaf/${kind}/v1`, kind, values({ actor, parents: parents.map((p) => p.digest), at: time, recorded_at: time, ...fields })));
  return { digest: digest(document), signatures: [signedBy(actor, digest(document))], document };
}

const noted = { package: "0123456789abcdef", policy: digest(seal(example("policy"))), text: "Read at high tide." };
const note = entry("annotation", "ada", [], noted);
const [good] = note.signatures;
const signatures = [
  ["a signature", true, good],
  ["no key id", true, { sig: good.sig }],
  ["base64 for URLs", true, { ...good, sig: good.sig.replace(/\+/g, "-").replace(/\//g, "_") }],
  ["another key's", false, signedBy("ben", note.digest)],
  ["another key's, under this key's id", false, { ...signedBy("ben", note.digest), keyid: good.keyid }],
  ["another key's id", false, { ...signedBy("ben", note.digest), sig: good.sig }],
  ["another digest", false, signedBy("ada", digest(seal(tides)))],
  ["a hash for the digest", false, signedBy("ada", hash(note.document))],
  ["another payload type", false, ada.dsse("text/plain", note.digest)],
  ["cut short", false, { ...good, sig: good.sig.slice(0, 84) }],
].map(([name, valid, signature]) => ({ name, valid, key: ada.public, digest: note.digest, signature }));

const file = (record) => JSON.stringify({ format: "proofleaf/entry/v1", ...record });
const entries = [
  ["a record", true, file(note)],
  ["as Windows saves it", true, "\ufeff" + JSON.stringify(JSON.parse(file(note)), null, 2).replace(/\n/g, "\r\n")],
  ["edited", false, file(note).replace("high", "low")],
  ["a field withheld", false, file({ ...note, document: withhold(note.document, ["/text"]) })],
  ["a repeated key", false, file(note).replace("{", '{"document":{},')],
  ["a key in capitals", false, file(note).replace('"document"', '"Document"')],
  ["an unknown key", false, file({ ...note, note: "unsigned" })],
  ["another format", false, file({ ...note, format: "proofleaf/entry/v0" })],
  ["an unknown kind", false, file(entry("rumour", "ada", [], noted))],
  ["an unknown field", false, file(entry("annotation", "ada", [], { ...noted, tide: 1 }))],
  ["no package", false, file(entry("annotation", "ada", [], { policy: noted.policy, text: noted.text }))],
].map(([name, valid, text]) => ({ name, valid, digest: valid ? note.digest : undefined, file: text }));

function envelop(key, name, subject, predicateType, predicate) {
  const payloadType = "application/vnd.in-toto+json";
  const payload = jcs({ _type: "https://in-toto.io/Statement/v1", subject: [{ name, digest: { sha256: subject } }], predicateType, predicate });
  return { payloadType, payload: Buffer.from(payload).toString("base64"), signatures: [key.dsse(payloadType, payload)] };
}

// signedRoot returns a root in which ada proposes and releases, and ben approves, unless told otherwise.
function signedRoot({ approver = "ben", rights = ["approve"], approves = {}, attests = "1.0.0", alter = () => {}, publisher = ada, covers } = {}) {
  const principal = (id, rights) => ({ fields: values({ id, keys: [keyOf(id).public], rights }) });
  const principals = { items: [principal("ada", ["propose", "approve", "publish", "administer"]), principal("ben", rights)] };
  const policy = entry("policy", "ada", [], { package: "policy", status: "enacted", approvals_needed: 1, principals });
  const about = { package: noted.package, policy: policy.digest, revision: digest(seal(tides)) };
  const proposal = entry("proposal", "ada", [], about);
  const approval = entry("approval", approver, [proposal], { ...about, proposal: proposal.digest, decision: "approved", ...approves });
  const envelope = envelop(ada, "tides", hash(seal(tides)), "https://slsa.dev/provenance/v1", { buildDefinition: { externalParameters: { version: attests } } });
  const attestation = entry("attestation", "ada", [approval], { ...about, envelope });
  const release = entry("release", "ada", [attestation],
    { ...about, version: "1.0.0", proposal: proposal.digest, approvals: [approval.digest], attestation: attestation.digest });
  alter(approval);
  const files = root(({ parts, manifest, ledger }) => {
    parts["policy/ledger.json"] = { ...ledger, heads: [policy.digest], records: [policy] };
    Object.assign(ledger, { heads: [release.digest], records: [proposal, approval, attestation, release] });
    manifest.ledgers.push("policy/ledger.json");
  });
  const siteType = "https://github.com/proofleaf/proofleaf/blob/main/docs/attestation.md#site-v1";
  const signed = envelop(publisher, "manifest.json", hashOf(covers ?? files["manifest.json"]), siteType, { audience: "auditor" });
  return { ...files, "manifest.dsse.json": JSON.stringify(signed) };
}

const signed = signedRoot();
const forged = [
  ["an approval by the author", "approvals", "l.json", { approver: "ada" }],
  ["an approval by a stranger", "approvals", "l.json", { approver: "eve" }],
  ["an approval without the right", "approvals", "l.json", { rights: ["propose"] }],
  ["an approval of another digest", "approvals", "l.json", { approves: { revision: note.digest } }],
  ["a rejection for an approval", "approvals", "l.json", { approves: { decision: "rejected" } }],
  ["an unsigned approval", "approvals", "l.json", { alter: (a) => delete a.signatures }],
  ["an approval signed by another", "approvals", "l.json", { alter: (a) => (a.signatures = [signedBy("ada", a.digest)]) }],
  ["an attestation of another version", "approvals", "l.json", { attests: "2.0.0" }],
  ["an untrusted publisher", "publisher", "manifest.dsse.json", { publisher: ben }],
  ["the signature of another manifest", "publisher", "manifest.dsse.json", { covers: intact["manifest.json"] }],
].map(([name, fails, file, how]) => ({ name, fails, file, pointer: "", changes: changesTo(signed, signedRoot(how)) }));

save("ledger.json", { signatures, entries, trust: ada.public, intact: signed, broken: forged });
