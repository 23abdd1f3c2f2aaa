import type { Lang } from "@dice-and-lines/core";
import { problems } from "@dice-and-lines/core/problems";

const ENGLISH = `Usage:
  dice-and-lines judge    <problem> <source file or folder>...
  dice-and-lines judge    <problem> [--] <command...>
  dice-and-lines solve    <problem> [file] [--explain] [--mine N] [--json]
  dice-and-lines generate <problem> [--count N] [--seed S] [--shape NAME]
  dice-and-lines tests    <problem> <folder> [--seed S]
  dice-and-lines --help | --version

judge: finds a small input that your program fails, and says why.
It runs these source files: .c .cpp .cc .java .py .js
For others, give a command: -- pypy3 main.py (PyPy), -- java -jar main.jar (Kotlin)
  --input FILE       judge this one input (- is standard input)
  --seed S           which random inputs (default 1)
  --timeout SECONDS  time for each input (default: by language)
  --json             print one line of JSON for each program

solve: prints the answer for a file, or for standard input.
  --explain          also print the steps
  --mine N           say whether N is right, and which mistakes give it
  --json             print the whole result as JSON

generate: prints an input, always the same for the same options.
  --count N          how many rows (default 10)
  --seed S           which input (default 1)
  --shape NAME       what kind (default: the first shape)

tests: writes the judge's cases as .in and .out files.

--lang en | ko: for any command (default: the system's language).

Problems, by name or number:
${problemList("shapes")}

Exit status: 0 fine, 1 refused input or a failed program,
  2 wrong usage or a program that cannot run.
`;

const KOREAN = `사용법:
  dice-and-lines judge    <문제> <소스 파일 또는 폴더>...
  dice-and-lines judge    <문제> [--] <실행 명령...>
  dice-and-lines solve    <문제> [파일] [--explain] [--mine N] [--json]
  dice-and-lines generate <문제> [--count N] [--seed S] [--shape 이름]
  dice-and-lines tests    <문제> <폴더> [--seed S]
  dice-and-lines --help | --version

judge: 내 프로그램이 틀리는 작은 반례와 그 이유를 찾습니다.
바로 채점할 수 있는 소스 파일: .c .cpp .cc .java .py .js
그 밖에는 실행 명령을 쓰세요: -- pypy3 main.py (PyPy), -- java -jar main.jar (Kotlin)
  --input 파일       이 입력 하나만 채점 (-는 표준 입력)
  --seed S           무작위 입력의 시드 (기본값 1)
  --timeout 초       입력 하나의 제한 시간 (기본값은 언어별)
  --json             프로그램마다 JSON 한 줄로 출력

solve: 파일이나 표준 입력의 정답을 출력합니다.
  --explain          풀이 과정도 출력
  --mine N           내 답 N이 맞는지, 어떤 실수로 나오는 값인지 확인
  --json             결과 전체를 JSON으로 출력

generate: 입력을 만듭니다. 옵션이 같으면 입력도 같습니다.
  --count N          줄 수 (기본값 10)
  --seed S           시드 (기본값 1)
  --shape 이름       입력의 모양 (기본값은 첫 번째 모양)

tests: 채점에 쓰는 테스트를 .in, .out 파일로 저장합니다.

--lang en | ko: 모든 명령에 쓸 수 있습니다 (기본값은 시스템 언어).

문제 (이름 또는 번호):
${problemList("모양")}

종료 코드: 0 정상, 1 잘못된 입력 또는 채점 실패,
  2 잘못된 사용법 또는 실행 불가.
`;

export const HELP: Record<Lang, string> = { en: ENGLISH, ko: KOREAN };

function problemList(shapesLabel: string): string {
  const lines = problems.flatMap(({ name, number, shapes }) => [
    `  ${name} (${number})`,
    `    ${shapesLabel}: ${Object.keys(shapes).join(", ")}`,
  ]);
  return lines.join("\n");
}
