// The help, written from the commands' declarations and the catalogue.
#pragma once

#include "cli/command.h"
#include "text/catalog.h"

// Prints a command's help, or for NULL the list of commands.
void help_print(Lang lang, const Command *command);

// The text of cli.OWNER.PART, or of cli.OWNER.option.OPTION. NULL if there is none.
const char *help_text(Lang lang, const char *owner, const char *part);
const char *help_option_text(Lang lang, const OptionGroup *group, const CommandOption *option);

// Appends "gavel NAME [options] OPERANDS".
void help_add_usage(Buffer *out, Lang lang, const Command *command);

// "Options", or a shared group's own heading.
const char *help_group_title(Lang lang, const OptionGroup *group);
