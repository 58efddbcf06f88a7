// gavel-mpi under mpiexec, if it was built.
#include "support/test.h"

#include "support/shell.h"

#ifndef MPI_LAUNCHER
#define MPI_LAUNCHER ""
#endif

#define RANKS(count) MPI_LAUNCHER " " #count " gavel-mpi "

static void need_mpi(void) {
    if (!MPI_LAUNCHER[0]) {
        print_message("gavel-mpi was not built: configure with -DGAVEL_MPI=ON\n");
        skip();
    }
}

// A launcher of another MPI would start separate jobs, and the report would be there twice.
static void ranks_give_the_totals_and_records_of_one_process(void **state) {
    (void)state;
    need_mpi();
    shell_expect("set -- sim --board cupid12 --games 301 --seed 9 --json\n"
                 "gavel \"$@\" --records one.ww >one.json &&\n" RANKS(
                     2) "\"$@\" --threads 2 --records two.ww >two.json &&\n"
                        "cmp one.json two.json && cmp one.ww two.ww && cat two.json",
                 0, "\"games\":301", "");
}

static void ranks_find_the_same_decks(void **state) {
    (void)state;
    need_mpi();
    shell_expect("set -- balance --players 6 --roles seer,witch,guard --games 500 --seed 9 --csv\n"
                 "gavel \"$@\" >one.csv && " RANKS(2) "\"$@\" >two.csv && cmp one.csv two.csv",
                 0, "", "");
}

static void ranks_agree_on_a_new_seed(void **state) {
    (void)state;
    need_mpi();
    shell_expect(RANKS(2) "sim --games 51 --csv >two.csv &&\n"
                          "gavel sim --games 51 --csv --seed $(tail -n 1 two.csv | cut -d, -f5) | "
                          "cmp - two.csv",
                 0, "", "");
}

static void a_failure_on_one_rank_ends_them_all(void **state) {
    (void)state;
    need_mpi();
    shell_expect(RANKS(2) "sim --svg missing/chart.svg", 2, "", "cannot write missing/chart.svg");
    shell_expect(RANKS(2) "boards", 2, "", "runs only 'sim' and 'balance'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranks_give_the_totals_and_records_of_one_process),
        cmocka_unit_test(ranks_find_the_same_decks),
        cmocka_unit_test(ranks_agree_on_a_new_seed),
        cmocka_unit_test(a_failure_on_one_rank_ends_them_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
