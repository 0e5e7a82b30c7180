### The line on a node's card, for the selected pod or the draft.

# $reason is the node's first objection, and $count is how many more it has.
headline-and-more = { $reason } (and { $count } more)
headline-not-examined = Not examined
headline-taints-not-filtered = Allowed: `{ $key }` is not tolerated, but this profile does not filter by taints
headline-tolerated-for = Tolerated for { $seconds } s
headline-avoided = Allowed, but avoided: `{ $key }` is not tolerated
headline-taints-not-scored = Fits: `{ $key }` is not tolerated, but this profile does not score by taints
headline-fits = Fits
headline-all-tolerated = Fits: every taint is tolerated
headline-named = Named by `nodeName`, so the scheduler is skipped
headline-skew = The skew over `{ $key }` would be { $skew }, and `maxSkew` is { $max }.
headline-no-volume = The claim `{ $claim }` finds no free volume on this node.
