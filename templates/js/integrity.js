"use strict";
// Checks the integrity of one audience's root: its files, digests, blobs and redactions.
// A source has read(path), which gives bytes or null, and paths, where it can list them.
class Integrity {
  problems = [];
  revisions = [];
  documents = 0;
  withheld = new Set();
  #blobs = new Map();
  #kept = new Map();

  constructor(source, progress) {
    this.source = source;
    this.progress = progress;
  }

  // run returns false if there is no manifest to check against.
  async run() {
    const manifest = await this.source.read("manifest.json");
    if (!manifest) return false;
    this.#kept.set("manifest.json", manifest);
    await this.#open("manifest.json", "manifest", (file) => this.#checkRoot(file));
    return true;
  }

  async #checkRoot({ audience, files, disclosures, ledgers }) {
    this.audience = audience;
    this.files = Object.keys(files);
    await this.#checkFiles(files, new Set([...disclosures, ...ledgers, "redactions.json"]));
    for (const path of disclosures) {
      await this.#open(path, "disclosure", async (file) => this.revisions.push(await this.#checkSealed(file, path)));
    }
    for (const path of ledgers) {
      await this.#open(path, "ledger", ({ records }) => Promise.all(records.map((record) => this.#checkSealed(record, path))));
    }
    this.#checkBlobs(files);
    await this.#open("redactions.json", "redactions", ({ redactions }) => this.#checkRedactions(redactions));
  }

  #report(kind, ...about) {
    this.problems.push([kind, ...about]);
  }

  // The bytes that are parsed later are the very ones that were hashed.
  async #checkFiles(files, keep) {
    for (const path of new Set([...keep, ...(this.source.paths ?? [])])) {
      if (!Object.hasOwn(files, path) && path !== "manifest.json" && path !== "manifest.dsse.json") this.#report("unlisted", path);
    }
    const queue = this.files.values();
    const faults = new Map();
    let done = 0;
    const work = async () => {
      for (const path of queue) {
        const bytes = await this.source.read(path);
        if (!bytes || "sha256:" + (await sha256(bytes)) !== files[path]) faults.set(path, bytes ? "changed" : "missing");
        if (bytes && keep.has(path)) this.#kept.set(path, bytes);
        this.progress(++done, this.files.length);
      }
    };
    await Promise.all(Array.from({ length: 6 }, work));
    for (const path of this.files) if (faults.has(path)) this.#report(faults.get(path), path);
  }

  async #open(path, kind, check) {
    if (!this.#kept.has(path)) return; // reported with the files
    try {
      const file = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(this.#kept.get(path)));
      if (file.format !== `proofleaf/${kind}/v1`) throw new Error("format");
      if (kind !== "manifest" && file.audience !== this.audience) this.#report("audience", path);
      await check(file);
    } catch (error) {
      if (error instanceof Unreachable) throw error;
      this.#report("malformed", path, error.message);
    }
  }

  async #checkSealed({ digest, document }, path) {
    this.documents++;
    if ("sha256:" + (await this.#hash(document, "", { digest, path })) !== digest) this.#report("digest", path, digest);
    for (const key of ["format", "name"]) {
      if (typeof document.fields?.[key]?.value !== "string") throw new Error("/" + key);
    }
    return { name: document.fields.name.value, digest };
  }

  async #hash(node, pointer, within) {
    const child = (step, value) => this.#hash(value, `${pointer}/${String(step).replaceAll("~", "~0").replaceAll("/", "~1")}`, within);
    const shape = Object.keys(node).sort().join();
    if (shape === "withheld" && isHex(node.withheld, 64)) {
      this.withheld.add(JSON.stringify([within.digest, pointer, node.withheld]));
      return node.withheld;
    }
    if (shape === "fields" && !Array.isArray(node.fields)) {
      const hashes = await Promise.all(Object.entries(node.fields).map(async ([key, value]) => [key, await child(key, value)]));
      return hashJSON({ fields: Object.fromEntries(hashes) });
    }
    if (shape === "items") return hashJSON({ items: await Promise.all(node.items.map((item, i) => child(i, item))) });
    if (!isHex(node.salt, 32) || (shape !== "salt,value" && shape !== "blob,salt")) throw new Error(pointer || "/");
    if (shape === "blob,salt") this.#blobs.set(node.blob, [within.path, pointer]);
    return hashJSON(node);
  }

  #checkBlobs(files) {
    const served = new Set();
    for (const path of this.files.filter((path) => path.startsWith("blobs/"))) {
      const hash = path.match(/^blobs\/([0-9a-f]{64})\.(?:txt|bin)$/)?.[1];
      if (files[path] !== "sha256:" + hash) this.#report("blob-name", path);
      else if (!this.#blobs.has(hash)) this.#report("blob-unused", path);
      served.add(hash);
    }
    for (const [hash, place] of this.#blobs) if (!served.has(hash)) this.#report("blob-missing", ...place);
  }

  #checkRedactions(redactions) {
    const undeclared = new Set(this.withheld);
    for (const { document, pointer, hash } of redactions) {
      if (!undeclared.delete(JSON.stringify([document, pointer, hash]))) this.#report("phantom", pointer, document);
    }
    for (const node of undeclared) this.#report("undeclared", ...JSON.parse(node));
  }
}

// Unreachable is what a source throws when it cannot tell whether a file is there. That is no verdict on the site.
class Unreachable extends Error {}

function isHex(text, length) {
  return typeof text === "string" && text.length === length && !/[^0-9a-f]/.test(text);
}

async function sha256(bytes) {
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(sum, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function hashJSON(value) {
  return sha256(new TextEncoder().encode(rfc8785(value)));
}

// RFC 8785 takes its numbers, strings and order of keys from JavaScript, so only the sorting is left to do.
function rfc8785(value) {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return "[" + value.map(rfc8785).join() + "]";
  const members = Object.keys(value).sort().map((key) => JSON.stringify(key) + ":" + rfc8785(value[key]));
  return "{" + members.join() + "}";
}
