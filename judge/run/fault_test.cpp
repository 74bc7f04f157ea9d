#include "tools/knight/output/report.h"
#include "tools/tests/support.h"

namespace {

std::string summary(const Fault& fault) {
    return text("{} {} {}: {}", knight::code_of(fault.verdict), fault.kind, fault.line, fault.cause);
}

TEST(FaultRules, TurnACrashReportIntoAVerdictACauseAndALine) {
    for (const auto& [file, report, expected] : std::vector<std::array<std::string, 3>>{
             {"a.cpp", "submitted_file.cpp:7:3: runtime error: index 9 out of bounds for type 'int [8]'",
              "RE index 7: index 9 is out of range for 'int [8]'"},
             {"a.cpp", "==1==ERROR: AddressSanitizer: allocation-size-too-big",
              "MLE memory 0: it asked for more memory than there is"},
             {"a.py", "#fault KeyError: 3\nsubmitted_file.py:12", "RE index 12: KeyError: 3"},
             {"a.py", "#fault load SyntaxError: bad\nsubmitted_file.py:2", "CE unusable 2: SyntaxError: bad"},
             {"a.java", "#fault java.lang.StackOverflowError\nsubmitted_file.java:4",
              "RE  4: stack overflow: the recursion never ends"},
             {"a.js", "#fault ReferenceError: _ is not defined",
              "CE unusable 0: an import is missing: lodash"},
             {"a.go", "panic: runtime error: integer divide by zero\n\t/x/submitted_file.go:3 +0x1d",
              "RE division 3: integer divide by zero"}}) {
        std::string prints = "mine\n" + report + "\n";
        EXPECT_THAT(summary(read_run_fault(kit().require_language(file), prints, "ended")),
                    StartsWith(expected));
        EXPECT_EQ(prints, "mine\n") << report;
    }
}

TEST(FaultRules, WithoutAReportTheCauseIsHowItEnded) {
    std::string prints = "submitted_file.py:3 is where I am\n";
    EXPECT_EQ(summary(read_run_fault(kit().require_language("a.py"), prints, "killed")), "RE  0: killed");
}

TEST(FaultRules, SayWhatTheSiteHasAndThisMachineLacks) {
    for (const auto& [file, log, says] : std::vector<std::array<std::string, 3>>{
             {"a.c", "error: unknown type name 'UT_hash_handle'", "uthash"},
             {"a.c", "fatal error: uthash.h: No such file or directory", "uthash"},
             {"a.java", "  symbol:   method getLast()", "getLast needs a newer JDK"},
             {"a.java", "error: patterns in switch statements are a preview feature", "needs a newer JDK"}}) {
        EXPECT_THAT(read_compile_fault(kit().require_language(file), log).cause, HasSubstr(says));
    }
}

}  // namespace
