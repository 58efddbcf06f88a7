// Most students here are Gavel itself with a fault planted in its output.
#include "puzzles/check/leftovers.h"
#include "support/shell.h"
#include "support/test.h"
#include "system/files.h"

#include <stdio.h>
#include <string.h>

#define LEETCODE_CPP "'" SOURCE_DIR "/tests/puzzles/fixtures/leetcode.cpp.txt'"

// For a compiled student to copy its answer from. It cannot run Gavel: a sanitizer's build does not
// start under the limit that a student's memory may have.
#define SAMPLE_FILES "echo 1 20 3 4 5 6 7 > in; export OUT=$PWD/out; gavel warcraft 1 in > out\n"

static void expect_through(int part, const char *filter, int status, const char *report) {
    char script[1024];
    snprintf(script, sizeof script,
             "cat > student <<'END'\ngavel warcraft %d | %s\nEND\n"
             "gavel check warcraft%d --cases 30 -- sh student",
             part, filter, part);
    shell_expect(script, status, report, "");
}

static void gavel_passes_on_all_five_problems(void **state) {
    (void)state;
    shell_expect(
        "set -e; gavel check credibility --cases 600 -- gavel credibility\n"
        "for n in 1 2 3 4; do gavel check warcraft$n --cases 50 -- gavel warcraft $n; done",
        0, "1 example, 12 known traps and 50 generated cases all agree", "");
}

static void a_wrong_answer_is_shrunk_shown_and_explained(void **state) {
    (void)state;
    const char *filter = "sed '/wolf.*took/s/bomb/bombs/'";
    expect_through(3, filter, 1, "This input shows it:\n\n1\n");
    expect_through(3, filter, 1, "The rule: At :35 a wolf robs");
    expect_through(2, "sed 's/is 14$/is 41/'", 1,
                   "  yours  It's loyalty is 41\n  right  It's loyalty is 14\n"
                   "                         ^\n");
    shell_expect(
        "printf '2\\n5 1 1 1 1 1\\n900 30 200 40 50 60\\n' > in\n"
        "gavel check warcraft1 --input in -- sh -c \"gavel warcraft 1 | sed 's/h 200,/h 2,/'\"",
        1, "shows it:\n\n1\n20", "");
}

static void a_problem_in_two_words_is_told_its_name(void **state) {
    (void)state;
    shell_expect("gavel check warcraft 1 a.cpp", 2, "", "warcraft1");
    shell_expect("gavel check warcraft1 a.cpp b.cpp", 2, "", "'b.cpp' is one argument too many");
}

static void missing_extra_and_misspelt_lines_are_told_apart(void **state) {
    (void)state;
    expect_through(4, "grep -v '^000:30'", 1, "A line is missing");
    expect_through(4, "sed '/^000:30/p'", 1, "Your line should not be there");
    expect_through(4, "sed 's/^Its/It'\\''s/'", 1,
                   "differ only in spaces, punctuation or capitals");
    shell_expect("gavel check warcraft1 -- sh -c \"gavel warcraft 1 | sed 's/,/,-/'\" >out;"
                 " ! grep punctuation out && cat out",
                 0, ",-1 ", "");
    expect_through(4, "sed '$d'", 1, "  yours  (the output ends here)");
    expect_through(4, "head -n 0", 1, "printed nothing at all");
    expect_through(4, "cat >&2", 1, "On standard error it said:");
}

static void a_known_trap_is_named_with_a_line_to_compare(void **state) {
    (void)state;
    const char *filter = "grep -v '^010:40 blue flag raised in city 4'";
    expect_through(4, filter, 1, "common mistake: ending a streak when both");
    expect_through(4, filter, 1, "  yours  010:50 ");
    expect_through(4, filter, 1, "009:40 blue dragon 7 and red ninja 4 were both shot dead");
}

static void a_fault_that_needs_two_cases_keeps_two(void **state) {
    (void)state;
    expect_through(1, "sed 's/^Case:.*/Case:1/'", 1, "not reset between");
}

static void white_space_is_reported_apart(void **state) {
    (void)state;
    expect_through(2, "awk '{ printf \"%s\\r\\n\", $0 }'", 0, "CRLF");
    expect_through(2, "cat; echo", 0, "ends with an empty line");
    expect_through(2, "awk '{ printf \"%s%s\", feed, $0; feed = \"\\n\" }'", 0, "no line break");
    expect_through(2, "sed '/loyalty/s/$/ /'", 1, "Line 5 of your output ends in a blank");
    expect_through(2, "sed '/^Case/G'", 1, "Line 2 of your output is empty");
    expect_through(2, "sed 's/$/ /; s/^Case:2/Case:3/'", 1, "Wrong answer");
    shell_expect("gavel check warcraft2 --cases 50 -- gavel warcraft 2 --morale windows", 0,
                 "the Windows way", "");
}

static void each_way_of_dying_has_its_own_report(void **state) {
    (void)state;
    expect_through(1, "cat; kill -SEGV $$", 1, "a bad memory access");
    expect_through(1, "cat; echo oops >&2; exit 3", 1, "ended with status 3");
    expect_through(1, "cat; yes", 1, "output never ends");
    shell_expect("gavel check warcraft1 -- ./absent", 2, "", "cannot start './absent'");
    shell_expect("touch a.out; gavel check warcraft1 -- a.out", 2, "", "write ./a.out");
    shell_expect("gavel check warcraft1", 2, "", "name one thing to check");
    shell_expect("gavel check warcarft1 -- true", 2, "", "did you mean 'warcraft1'");
}

static void a_hang_leaves_no_child_behind(void **state) {
    (void)state;
    // The pipe to cat closes only when the last process that holds it has gone.
    shell_expect("mkfifo held; cat held & gavel check warcraft1 --timeout 1 --"
                 " sh -c 'sleep 1000 > held & wait'; status=$?; wait; exit $status",
                 1, "still running after 1 second", "");
}

static void source_files_are_compiled_and_their_leftovers_named(void **state) {
    (void)state;
    shell_expect("echo 'int main() { oops }' > 作业.c; gavel check warcraft1 作业.c", 1,
                 "does not compile", "");
    shell_expect(
        "printf '#include <stdio.h>\\nint main() {\\nfreopen(\"o\", \"w\", stdout); }' > a.c\n"
        "gavel check warcraft1 a.c; test ! -e o",
        0, "Line 3 redirects", "");
    shell_expect(SAMPLE_FILES "printf '#include <stdlib.h>\\nint main() { system(\"cat $OUT\");\\n"
                              "system(\"pause\"); }' > a.c; gavel check warcraft1 a.c --input in",
                 0, "Line 3 calls system(\"pause\")", "");
    expect_through(1, "cat; printf '请按任意键继续. . . '", 0, "system(\"pause\")");
}

static void sources_compile_however_they_were_saved(void **state) {
    (void)state;
    shell_expect(SAMPLE_FILES
                 "mkdir d; echo '#include <stdlib.h>' > d/mine.h\n"
                 "printf '#include \"mine.h\"\\nint\\302\\240main() { system(\"cat $OUT\"); }' |"
                 " iconv -f UTF-8 -t UTF-16 > d/a.c; gavel check warcraft1 d/a.c --input in",
                 0, "No difference found", "");
    shell_expect("printf '// 狼 \\377\\377\\nint main() {}' > a.c; gavel check warcraft1 a.c", 1,
                 "printed nothing", "");
}

static void expect_source(const char *name, const char *code, const char *report) {
    char script[2048];
    snprintf(script, sizeof script,
             "cat > %s <<'END'\n%s\nEND\ngavel check %s %s --cases 1 --timeout %d", name, code,
             strstr(code, "canVillagersWin") ? "credibility" : "warcraft1", name,
             strstr(code, "while") ? 2 : 60);
    shell_expect(script, 1, report, "");
}

static void a_fault_in_the_code_is_given_its_line(void **state) {
    (void)state;
    expect_source("a.c", "int *volatile p;\nint main() {\n*p = 1; }", "at line 3 of a.c");
    expect_source("a.c", "int a[3], *volatile p = a;\nint main() {\n\nreturn p[3] > 9; }",
                  "at line 4 of a.c");
    expect_source("a.c", "volatile int on = 1;\nint main() {\nwhile (on) {} }", "at line 3 of a.c");
    expect_source("a.py", "def f():\n    1 / 0\nf()", "at line 2 of a.py");
    expect_source("作业.py", "def f():\n    while True: pass\nf()", "at line 2 of 作业.py");
    expect_source("a.py",
                  "class Solution:\n  def canVillagersWin(self, p, c):\n"
                  "    while True: print(p, file=sys.stderr)",
                  "at line 3 of a.py");
    expect_source("a.py", "1 / 0", "last):\n    File \"/");
    expect_source("a.cpp", "int f() {}\nint main() { f(); }", "without returning a value");
    expect_source("a.c", "int f(void) {}\nint main() { f(); }", "may end without its 'return'");
}

static void leetcode_s_dialects_and_c_form_compile(void **state) {
    (void)state;
    expect_source("a.cpp",
                  "int link, pause; struct Solution {\n"
                  "bool canVillagersWin(vector<string> &p, vector<int> &c) {\n"
                  "variant<int> v; ranges::sort(c); return set<int>{1}.contains(1); } };",
                  "  yours  true\n  right  false\n");
    expect_source("a.cpp", "int concept; int main() {}", "printed nothing");
    expect_source("a.c",
                  "int link; bool canVillagersWin(char **p, int n, int *c, int m) {\n"
                  "puts(p[11]); return n == 12 && m == 12 && c[11] > 0; }",
                  "  yours  true\n  right  false\n");
}

static void require_java(void) {
    if (!program_exists("javac")) {
        print_message("javac is not installed, so Java is not tested\n");
        skip();
    }
}

static void java_runs_whatever_its_file_and_package_are_called(void **state) {
    (void)state;
    require_java();
    shell_expect(
        SAMPLE_FILES
        "cat > 作业.java <<'END'\n// public class Old\npackage a.b;\nimport java.nio.file.*;\n"
        "public final class War { public static void main(String[] a) throws Exception {\n"
        "Files.write(Paths.get(\"in\"), new byte[0]);\n"
        "Files.copy(Paths.get(System.getenv(\"OUT\")), System.out); } }\nEND\n"
        "gavel check warcraft1 作业.java --input in --timeout 60 && test -s in",
        0, "in 1 case.\n\nLine 2 declares a package", "");
    expect_source("a.java", "class Main {\noops }", "  a.java:2: error");
    expect_source("Main.java",
                  "class Main { public static void main(String[] a) {\nwhile (true) {} } }",
                  "at line 2 of Main.java");
}

static void leetcode_s_java_form_is_taken_as_pasted(void **state) {
    (void)state;
    require_java();
    expect_source("a.java",
                  "class Solution { public boolean canVillagersWin(String[] p, int[] c) {\n"
                  "System.out.println(new Pair<>(p[11], new ArrayList<Integer>()));\n"
                  "return c[11] > 0 && p[0].matches(\"[a-z]+\"); } }",
                  "  yours  true\n  right  false\n");
    expect_source("a.java",
                  "class Solution { public boolean canVillagersWin(String[] p, int[] c) {\n"
                  "return c[12] > 0; } }",
                  "at line 2 of a.java");
}

static void a_script_keeps_its_modules_and_leaves_its_folder_alone(void **state) {
    (void)state;
    shell_expect(SAMPLE_FILES
                 "mkdir d; echo 'import os; text = open(os.environ[\"OUT\"]).read()' > d/mine.py\n"
                 "echo 'import mine; open(\"in\", \"w\"); print(mine.text, end=\"\")' > d/a.py\n"
                 "gavel check warcraft1 d/a.py --input in && test -s in",
                 0, "No difference found", "");
}

static void a_prompt_or_debugging_line_is_blamed_on_no_rule(void **state) {
    (void)state;
    shell_expect(
        "for edit in '1s/^/请输入：/' '1s/^/Enter n: /' '/born/s/^/debug 1\\ndebug 2\\n/'; do\n"
        "gavel check warcraft1 -- sh -c \"gavel warcraft 1 | sed '$edit'\" > report\n"
        "grep -q 'no part of the answer' report && ! grep -q 'The rule' report && printf +\n"
        "done",
        0, "+++", "");
}

static void leftovers_that_are_set_aside_do_not_count(void **state) {
    (void)state;
    Leftovers found =
        leftovers_in_source("// freopen(\"a\", \"r\", stdin);\n"
                            "/* system(\"pause\");\n*/\n"
                            "#ifndef ONLINE_JUDGE\nfreopen(\"a\", \"r\", stdin);\n#endif\n"
                            "freopen(\"log\", \"w\", stderr);\n"
                            "system ( \"pause\" );\n",
                            false);
    assert_int_equal(found.redirection, 0);
    assert_int_equal(found.pause, 8);
    assert_int_equal(leftovers_in_source("x = 1 // 2\nsys.stdin = open('a')", true).redirection, 2);
}

static void a_leetcode_class_is_taken_as_pasted(void **state) {
    (void)state;
    shell_expect("cp " LEETCODE_CPP " a.cpp; gavel check credibility a.cpp", 0,
                 "10000 generated cases all agree", "");
    shell_expect("sed 's/c\\[seat\\] > c\\[victim\\]/c[seat] >= c[victim]/' " LEETCODE_CPP
                 " > a.cpp\n"
                 "gavel check credibility a.cpp",
                 1, "This is how the game goes:\n\n=== Night 1 ===", "");
    shell_expect(
        "cat > a.py <<'END'\nclass Solution:\n"
        "    def canVillagersWin(self, players: List[str], credibility: List[int]) -> bool:\n"
        "        print(Counter(players), math.inf)\n"
        "        return players[0] == 'vil'\nEND\ngavel check credibility a.py",
        1, "  yours  true\n  right  false\n", "");
}

static void a_saved_output_is_checked_case_by_case(void **state) {
    (void)state;
    shell_expect("gavel gen warcraft4 --cases 5 > in; gavel warcraft 4 in | iconv -t UTF-16 > out\n"
                 "gavel check warcraft4 --input in --output out",
                 0, "No difference found in 5 cases", "");
    shell_expect("printf '2 20 3 4 5 6 7 9 1 1 1 1 1' > in; gavel warcraft 1 in | sed 12d > out\n"
                 "gavel check warcraft1 --input in --output out",
                 1,
                 "It is in case 2, which on its own is:\n\n1\n9\n1 1 1 1 1\n\nThe first difference "
                 "is in line 12",
                 "");
    shell_expect(
        "gavel gen credibility --cases 3 > in; gavel credibility in > out; echo true >> out\n"
        "gavel check credibility --input in --output out",
        1, "line 4 of your output", "");
    shell_expect("echo 1 x > in; gavel check warcraft1 --input in --output in", 2, "",
                 "in:1: case 1");
}

static void the_report_is_in_chinese_too_and_quotes_safely(void **state) {
    (void)state;
    shell_expect("gavel check warcraft3 --lang zh -- printf 'Case 1:\\033[2J\\0\\n'", 1,
                 "  你的   Case 1:\uFFFD[2J\uFFFD\n  正确   Case 1:\n", "");
}

static void the_accepted_solutions_are_found_wrong(void **state) {
    (void)state;
    char script[8192];
    snprintf(
        script, sizeof script,
        "c++ -w -O1 '%s' -o student; for seed in 1 2 3; do\n"
        "gavel gen warcraft3 --seed $seed | gavel check warcraft3 --input - -- ./student > report\n"
        "grep -q 'This input shows it' report && grep -q 'holds 10 weapons' report && printf +; "
        "done",
        outside_data("baselines/warcraft3.cpp"));
    shell_expect(script, 0, "+++", "");
    snprintf(script, sizeof script, "gavel check credibility '%s'",
             outside_data("baselines/credibility_winner.py"));
    shell_expect(script, 1, "the bear tamer's credibility", "");
}

static void a_bad_index_is_called_that(void **state) {
    (void)state;
    shell_expect("echo 'struct Solution { bool canVillagersWin(vector<string> &p, vector<int> &c) {"
                 " cerr << \"mine\" << endl; return c[12]; } };' > a.cpp\n"
                 "gavel check credibility a.cpp --timeout 60 > out\n"
                 "! grep -e ABRT -e stl_vector out && grep -q mine out && cat out",
                 0, "An index is out of range", "");
    expect_source("a.c", "int a[3];\nint main(int n) { return a[n + 2]; }",
                  "index is out of range");
    expect_source("a.cpp", "#include <vector>\nint main() { return std::vector<int>().back(); }",
                  "an empty container");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gavel_passes_on_all_five_problems),
        cmocka_unit_test(a_wrong_answer_is_shrunk_shown_and_explained),
        cmocka_unit_test(a_problem_in_two_words_is_told_its_name),
        cmocka_unit_test(missing_extra_and_misspelt_lines_are_told_apart),
        cmocka_unit_test(a_known_trap_is_named_with_a_line_to_compare),
        cmocka_unit_test(a_fault_that_needs_two_cases_keeps_two),
        cmocka_unit_test(white_space_is_reported_apart),
        cmocka_unit_test(each_way_of_dying_has_its_own_report),
        cmocka_unit_test(a_hang_leaves_no_child_behind),
        cmocka_unit_test(source_files_are_compiled_and_their_leftovers_named),
        cmocka_unit_test(sources_compile_however_they_were_saved),
        cmocka_unit_test(a_fault_in_the_code_is_given_its_line),
        cmocka_unit_test(leetcode_s_dialects_and_c_form_compile),
        cmocka_unit_test(java_runs_whatever_its_file_and_package_are_called),
        cmocka_unit_test(leetcode_s_java_form_is_taken_as_pasted),
        cmocka_unit_test(a_script_keeps_its_modules_and_leaves_its_folder_alone),
        cmocka_unit_test(a_prompt_or_debugging_line_is_blamed_on_no_rule),
        cmocka_unit_test(leftovers_that_are_set_aside_do_not_count),
        cmocka_unit_test(a_leetcode_class_is_taken_as_pasted),
        cmocka_unit_test(a_saved_output_is_checked_case_by_case),
        cmocka_unit_test(the_report_is_in_chinese_too_and_quotes_safely),
        cmocka_unit_test(the_accepted_solutions_are_found_wrong),
        cmocka_unit_test(a_bad_index_is_called_that),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
