// Loads a function's bundle and sends it one input. Prints the answer, and on standard error the milliseconds.

const [bundleUrl, body] = process.argv.slice(2);
const request = new Request("http://127.0.0.1/", { method: "POST", body });

const started = performance.now();
const { default: handler } = await import(bundleUrl);
const reply = await handler(request);
const { answer } = await reply.json();
console.error(performance.now() - started);
console.log(answer);
