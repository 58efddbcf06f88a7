# Each layer is a library, and may include only the layers that it uses and those that they use.
# scripts/check-layers.py holds the source to these lines, and scripts/check-wasm compiles every layer
# that has no way to `system`.
gavel_layer(base)
gavel_layer(rules USES base)
gavel_layer(view USES rules)
gavel_layer(text USES base)
gavel_layer(record USES view text)
gavel_layer(narration USES view text)
gavel_layer(bots USES view)
gavel_layer(match USES bots)

gavel_layer(system USES text)
gavel_layer(puzzles USES system)
gavel_layer(agents USES bots record narration system)
gavel_layer(review USES agents)
gavel_layer(sim USES match agents)
gavel_layer(store USES system)
gavel_layer(table USES match agents store)
gavel_layer(room USES table)
gavel_layer(terminal USES table)
gavel_layer(http USES room review sim)
gavel_layer(api USES match agents puzzles)
gavel_layer(cli USES terminal http puzzles)
