#include "machine/services.h"

#include "agents/agent.h"
#include "system/clock.h"
#include "system/entropy.h"

static Bot *new_agent(const char *command, Lang lang, int seconds) {
    return agent_new(&(AgentOptions){
        .command = command, .lang = lang, .seconds = seconds ? seconds : AGENT_USUAL_SECONDS});
}

TableServices machine_services(Store *store) {
    return (TableServices){
        .store = store, .date = clock_wall_seconds, .draw = entropy_below, .new_agent = new_agent};
}
