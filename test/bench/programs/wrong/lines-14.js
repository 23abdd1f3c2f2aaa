const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin });

let N = null;
const arr = [];

rl.on('line', function (line) {
    if (N === null) {
        N = Number(line);
    } else if (arr.length < N) {
        arr.push(line.trim().split(' '));
    }
});

rl.on('close', function () {
    arr.sort((a, b) => a[0] - b[0]);

    let [s, e] = arr[0];
    let sum = 0;
    for (let i = 1; i < N; i++) {
        const [ns, ne] = arr[i];
        if (ns > e) {
            sum += e - s;
            s = ns;
            e = ne;
        } else if (ne > e) {
            e = ne;
        }
    }
    sum += e - s;
    console.log(sum);
});
