// Reads the wire's JSON Schema on standard input, and prints it as TypeScript types.
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const types = await compile(await json(process.stdin), "Wire", {
  additionalProperties: false,
  bannerComment: "// Written by `make types` from the server's messages. Do not edit.",
  ignoreMinAndMaxItems: true,
  unreachableDefinitions: true,
});
process.stdout.write(types);
