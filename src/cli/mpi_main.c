// gavel-mpi: `sim` and `balance`, shared among the ranks of an MPI job.
#include "base/memory.h"
#include "cli/output.h"
#include "cli/run.h"
#include "sim/cluster.h"

#include <mpi.h>
#include <stdlib.h>
#include <string.h>

static void sum(uint64_t *numbers, size_t count) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): MPI_IN_PLACE is such a cast
    MPI_Allreduce(MPI_IN_PLACE, numbers, (int)count, MPI_UINT64_T, MPI_SUM, MPI_COMM_WORLD);
}

static void receive_text(Buffer *text, int rank) {
    MPI_Status status;
    int length;
    MPI_Probe(rank, 0, MPI_COMM_WORLD, &status);
    MPI_Get_count(&status, MPI_CHAR, &length);
    char *bytes = memory_new((size_t)length + 1, 1);
    MPI_Recv(bytes, length, MPI_CHAR, rank, 0, MPI_COMM_WORLD, &status);
    buffer_add_bytes(text, bytes, (size_t)length);
    free(bytes);
}

static Cluster world(void);

static void gather(Buffer *text) {
    Cluster cluster = world();
    if (cluster.rank != 0) {
        MPI_Send(buffer_text(text), (int)text->length, MPI_CHAR, 0, 0, MPI_COMM_WORLD);
        return;
    }
    for (int rank = 1; rank < cluster.size; rank++) {
        receive_text(text, rank);
    }
}

static Cluster world(void) {
    Cluster cluster = {.sum = sum, .gather = gather};
    MPI_Comm_rank(MPI_COMM_WORLD, &cluster.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &cluster.size);
    return cluster;
}

// Any other command would simply be run once by each rank. Help and mistakes are cli_run's.
static bool may_run(const char *const *words) {
    Call call;
    Error error;
    const char *name =
        call_parse(&call, words, &error) && call.command ? call.command->name : "help";
    bool allowed = !strcmp(name, "sim") || !strcmp(name, "balance") || !strcmp(name, "help");
    if (!allowed) {
        output_fail(&call, "sim.mpi_commands", NULL);
    }
    call_free(&call);
    return allowed;
}

int main(int count, char **arguments) {
    int threading;
    MPI_Init_thread(&count, &arguments, MPI_THREAD_FUNNELED, &threading);
    Cluster cluster = world();
    if (cluster.rank != 0 &&
        !(freopen("/dev/null", "w", stdout) && freopen("/dev/null", "w", stderr))) {
        MPI_Abort(MPI_COMM_WORLD, STATUS_FAILED);
    }
    const char *const *words = (const char *const *)arguments + 1;
    const char *const help[] = {"--help", NULL};
    Status status = may_run(words) ? cli_run(count > 1 ? words : help, &cluster) : STATUS_FAILED;
    MPI_Finalize();
    return (int)status;
}
