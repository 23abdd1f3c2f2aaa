#include <cstdio>
#include <vector>
#include <algorithm>
using namespace std;
typedef long long ll;

struct Line {
    ll s, e;
};

bool cmp(const Line &a, const Line &b) {
    if (a.s == b.s) return a.e <= b.e;
    return a.s < b.s;
}

ll solve(vector<Line> &lines) {
    sort(lines.begin(), lines.end(), cmp);
    ll last = -1000000001;
    ll total = 0;
    for (const Line &l : lines) {
        if (l.e <= last) continue;
        total += l.e - max(l.s, last);
        last = l.e;
    }
    return total;
}

int main() {
    int N;
    scanf("%d", &N);
    vector<Line> lines(N);
    for (int i = 0; i < N; i++) {
        scanf("%lld %lld", &lines[i].s, &lines[i].e);
    }
    printf("%lld\n", solve(lines));
}
