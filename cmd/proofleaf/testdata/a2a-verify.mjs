// Usage: node a2a-verify.mjs SDK_FOLDER SITE_URL. Resolves the site's card, and verifies it with the key set that it names.
import { createPublicKey } from "node:crypto";
import { pathToFileURL } from "node:url";

const [sdk, site] = process.argv.slice(2);
const { AgentCard, verifyAgentCardSignature } = await import(pathToFileURL(`${sdk}/dist/index.js`));
const { DefaultAgentCardResolver } = await import(pathToFileURL(`${sdk}/dist/client/index.js`));
console.debug = () => {};

const verify = verifyAgentCardSignature(async (kid, jku) => {
  const { keys } = await (await fetch(jku)).json();
  return createPublicKey({ key: keys.find((key) => key.kid === kid), format: "jwk" });
});
const card = await new DefaultAgentCardResolver().resolve(site);
// The resolver turns a card with security schemes into the SDK's own form, which its verifier cannot read.
const parsed = Object.values(card.securitySchemes ?? {}).some((scheme) => scheme.scheme?.$case);
console.log(await verify(parsed ? AgentCard.toJSON(card) : card).then(() => `verified ${card.name}`, () => "rejected"));
