#include "machine/services.h"

#include "system/clock.h"
#include "system/entropy.h"

AgentOptions machine_agent_options(const char *command, Lang lang, int seconds) {
    return (AgentOptions){
        .command = command, .lang = lang, .seconds = seconds ? seconds : AGENT_USUAL_SECONDS};
}

// Not sooner, since a cause may quote a secret.
static void tell_losses(const AgentOptions *options, const Losses *losses, bool game_is_over) {
    if (game_is_over && losses->count > 0) {
        losses_print(options->lang, options->command, losses);
    }
}

static Bot *new_agent(const char *command, Lang lang, int seconds) {
    AgentOptions options = machine_agent_options(command, lang, seconds);
    options.on_leave = tell_losses;
    return agent_new(&options);
}

TableServices machine_services(Store *store) {
    return (TableServices){
        .store = store, .date = clock_wall_seconds, .draw = entropy_below, .new_agent = new_agent};
}
