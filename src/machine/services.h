// What a real computer hands to a table: its clock, its entropy and its programs. sqlite/ is its
// store.
#pragma once

#include "agents/agent.h"
#include "table/services.h"

// `store` is borrowed, and may be NULL. Bots think within the table's own calls.
TableServices machine_services(Store *store);

// For the arguments of the services' new_agent.
AgentOptions machine_agent_options(const char *command, Lang lang, int seconds);
