// Sends a function's bundle a body that is mostly one piece repeated, and prints the reply.

const [bundle, type, size, before, piece, after] = JSON.parse(process.argv[2]);
const middle = Buffer.alloc(size - (size % Buffer.byteLength(piece)), piece);
const body = Buffer.concat([Buffer.from(before), middle, Buffer.from(after)]);
const request = new Request("http://127.0.0.1/", { method: "POST", headers: { "Content-Type": type }, body });

const { default: handler } = await import(bundle);
const reply = await handler(request);
console.log(await reply.text());
