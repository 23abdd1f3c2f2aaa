import type { Lang } from "@dice-and-lines/core";
import { problems } from "@dice-and-lines/core/problems";

export function help(lang: Lang): string {
  const say = (en: string, ko: string): string => ({ en, ko })[lang];
  const [problem, file, name] = [say("problem", "문제"), say("file", "파일"), say("NAME", "이름")];
  const list = problems.map(
    (one) =>
      `  ${one.name} (${one.number})\n    ${say("shapes", "모양")}: ${Object.keys(one.shapes).join(", ")}`,
  );
  return `${say("Usage", "사용법")}:
  dice-and-lines judge    <${problem}> <${say("source file or folder", "소스 파일 또는 폴더")}>...
  dice-and-lines judge    <${problem}> [--] <${say("command", "실행 명령")}...>
  dice-and-lines solve    <${problem}> [${file}] [--explain] [--mine N] [--json]
  dice-and-lines generate <${problem}> [--count N] [--seed S] [--shape ${name}]
  dice-and-lines tests    <${problem}> <${say("folder", "폴더")}> [--seed S]
  dice-and-lines --help | --version

judge: ${say("finds a small input that your program fails, and says why.", "내 프로그램이 틀리는 작은 반례와 그 이유를 찾습니다.")}
${say("It runs these source files", "바로 채점할 수 있는 소스 파일")}: .c .cpp .cc .java .py .js
${say("For others, give a command", "그 밖에는 실행 명령을 쓰세요")}: -- pypy3 main.py (PyPy), -- java -jar main.jar (Kotlin)
  --input ${say("FILE", "파일")}       ${say("judge this one input (- is standard input)", "이 입력 하나만 채점 (-는 표준 입력)")}
  --seed S           ${say("which random inputs (default 1)", "무작위 입력의 시드 (기본값 1)")}
  --timeout ${say("SECONDS", "초     ")}  ${say("time for each input (default: by language)", "입력 하나의 제한 시간 (기본값은 언어별)")}
  --json             ${say("print one line of JSON for each program", "프로그램마다 JSON 한 줄로 출력")}

solve: ${say("prints the answer for a file, or for standard input.", "파일이나 표준 입력의 정답을 출력합니다.")}
  --explain          ${say("also print the steps", "풀이 과정도 출력")}
  --mine N           ${say("say whether N is right, and which mistakes give it", "내 답 N이 맞는지, 어떤 실수로 나오는 값인지 확인")}
  --json             ${say("print the whole result as JSON", "결과 전체를 JSON으로 출력")}

generate: ${say("prints an input, always the same for the same options.", "입력을 만듭니다. 옵션이 같으면 입력도 같습니다.")}
  --count N          ${say("how many rows (default 10)", "줄 수 (기본값 10)")}
  --seed S           ${say("which input (default 1)", "시드 (기본값 1)")}
  --shape ${name}       ${say("what kind (default: the first shape)", "입력의 모양 (기본값은 첫 번째 모양)")}

tests: ${say("writes the judge's cases as .in and .out files.", "채점에 쓰는 테스트를 .in, .out 파일로 저장합니다.")}

--lang en | ko: ${say("for any command (default: the system's language).", "모든 명령에 쓸 수 있습니다 (기본값은 시스템 언어).")}

${say("Problems, by name or number", "문제 (이름 또는 번호)")}:
${list.join("\n")}

${say("Exit status", "종료 코드")}: 0 ${say("fine", "정상")}, 1 ${say("refused input or a failed program", "잘못된 입력 또는 채점 실패")},
  2 ${say("wrong usage or a program that cannot run", "잘못된 사용법 또는 실행 불가")}.
`;
}
