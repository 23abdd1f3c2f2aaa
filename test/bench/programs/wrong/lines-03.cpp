#include <iostream>
#include <algorithm>
#include <vector>

using namespace std;

struct Line
{
    long long x, y;
};

bool cmp(const Line& a, const Line& b)
{
    return a.x <= b.x;
}

int main()
{
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    int N;
    cin >> N;
    vector<Line> lines;
    for (int i = 0; i < N; i++)
    {
        Line l;
        cin >> l.x >> l.y;
        lines.push_back(l);
    }
    sort(lines.begin(), lines.end(), cmp);

    long long total = 0;
    long long pos = lines[0].x;
    for (int i = 0; i < N; i++)
    {
        if (lines[i].x > pos) pos = lines[i].x;
        if (lines[i].y > pos)
        {
            total += lines[i].y - pos;
            pos = lines[i].y;
        }
    }
    cout << total << endl;
}
