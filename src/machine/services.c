#include "machine/services.h"

#include "system/clock.h"
#include "system/entropy.h"

AgentOptions machine_agent_options(const char *command, Lang lang, int seconds) {
    return (AgentOptions){
        .command = command, .lang = lang, .seconds = seconds ? seconds : AGENT_USUAL_SECONDS};
}

static Bot *new_agent(const char *command, Lang lang, int seconds) {
    AgentOptions options = machine_agent_options(command, lang, seconds);
    return agent_new(&options);
}

TableServices machine_services(Store *store) {
    return (TableServices){
        .store = store, .date = clock_wall_seconds, .draw = entropy_below, .new_agent = new_agent};
}
