const [n, ...nums] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);

function solution(n, nums) {
    let max = 0;

    for (let s = 0; s < 6; s++) {
        let bottom = nums[s];
        let sum = 0;

        for (let i = 0; i < n; i++) {
            const dice = nums.slice(i * 6, i * 6 + 6);
            const top = 7 - bottom;
            let side = 0;
            dice.forEach((face) => {
                if (face === top || face === bottom) return;
                side = Math.max(side, face);
            });
            sum += side;
            bottom = top;
        }
        max = Math.max(max, sum);
    }
    return max;
}

console.log(solution(n, nums));
