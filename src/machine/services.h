// What a real computer hands to a table: its clock, its entropy and its programs. sqlite/ is its
// store.
#pragma once

#include "agents/agent.h"
#include "table/services.h"

// `store` is borrowed, and may be NULL. Bots think within the table's own calls. Why an agent lost
// moves is told on standard error once its game is over.
TableServices machine_services(Store *store);

// For the arguments of the services' new_agent.
AgentOptions machine_agent_options(const char *command, Lang lang, int seconds);
