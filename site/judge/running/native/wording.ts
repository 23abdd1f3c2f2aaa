// What the page says of a C or C++ program that it could not build or run to its end.

import type { Wording } from "@dice-and-lines/core/text";

export const noCompiler: Wording = {
  en: "The compiler could not be downloaded or started. Check the connection and judge again. A phone may have too little memory for it.",
  ko: "컴파일러를 내려받거나 시작하지 못했습니다. 인터넷 연결을 확인하고 다시 채점해 주세요. 휴대폰에서는 메모리가 부족할 수 있습니다.",
};

export const uncaught: Wording = {
  en: "The program threw an exception and did not catch it, as v.at(i) does for an index out of range.",
  ko: "예외가 발생했는데 처리하지 않았습니다. v.at(i)의 인덱스가 범위를 벗어난 경우가 그 예입니다.",
};

export const tooLargeToCompile: Wording = {
  en: "The compiler ran out of memory or time. Look for a global array of hundreds of megabytes, such as one with a cell for every coordinate: the original judge has no room for that either. If there is none, this device has too little memory.",
  ko: "컴파일하는 데 메모리나 시간이 부족했습니다. 좌표마다 칸을 하나씩 두는 배열처럼 수백 MB짜리 전역 배열이 있는지 확인하세요. 그런 배열은 원래 채점기에서도 쓸 수 없습니다. 그런 배열이 없다면 이 기기의 메모리가 부족한 것입니다.",
};

export const unusualMain: Wording = {
  en: "This page can only start int main(void) or int main(int argc, char **argv). Write one of those, and end it with return 0: on the original judge, void main often counts as a runtime error.",
  ko: "이 페이지에서는 int main(void)나 int main(int argc, char **argv)만 실행할 수 있습니다. 둘 중 하나로 고치고 return 0으로 끝내세요. void main은 원래 채점기에서도 런타임 에러가 되기 쉽습니다.",
};

export const undeclared = (name: string): Wording => ({
  en: `${name} is called without its proper declaration. GCC allows that, and this page does not. Add the #include that declares it.`,
  ko: `${name} 함수를 올바른 선언 없이 호출합니다. GCC에서는 되지만 이 페이지에서는 안 됩니다. 이 함수를 선언하는 #include를 추가하세요.`,
});

export const needsLinux: Wording = {
  en: "It does not compile here, perhaps only because it uses something of Linux or of the x86 processor, which this page does not have.",
  ko: "여기서는 컴파일되지 않습니다. 이 페이지에 없는 Linux나 x86 프로세서의 기능을 쓰기 때문일 수 있습니다.",
};

export const nameTaken: Wording = {
  en: "One of the program's names is also a name in this page's C++ library. The original judge may accept it. Another name works with both.",
  ko: "코드에 쓴 이름이 이 페이지의 C++ 라이브러리에 있는 이름과 겹칩니다. 원래 채점기에서는 될 수도 있습니다. 다른 이름으로 바꾸면 양쪽에서 모두 됩니다.",
};

export const narrowLong: Wording = {
  en: "On this page long has 32 bits, and the program does not compile with long long in its place. On the original judge both have 64. Use long long throughout.",
  ko: "이 페이지에서는 long이 32비트인데, long long으로 바꾸면 컴파일되지 않습니다. 원래 채점기에서는 둘 다 64비트입니다. long long만 쓰도록 고쳐 보세요.",
};

export const narrowArgument = (line: number): Wording => ({
  en: `Line ${line} has a 64-bit format, such as %lld, for a value that has 32 bits here. That may work on the original judge, but not on this page. Use %d for an int, and %zu for a size.`,
  ko: `${line}행은 여기서 32비트인 값에 %lld 같은 64비트 서식을 씁니다. 원래 채점기에서는 될 수도 있지만 이 페이지에서는 안 됩니다. int에는 %d, size_t에는 %zu를 쓰세요.`,
});
