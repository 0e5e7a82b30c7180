### The headings and labels of `lab why`.

answer-all-well = Nothing is wrong in the cluster.
answer-all-well-in = Nothing is wrong in the namespace `{ $namespace }`.
answer-wrong = { $count ->
    [one] 1 thing is wrong.
   *[other] { $count } things are wrong.
}
answer-none-selected = Nothing matches.
answer-not-shown = Not shown here: { $subjects }. `-o json` lists them all.
answer-ask-further = For details and fixes, ask about one, as in `{ $command }`.
answer-related = See also: `{ $command }`
answer-more-caveats = { $count ->
    [one] `-o json` lists 1 more note on what is not simulated.
   *[other] `-o json` lists { $count } more notes on what is not simulated.
}
answer-fixes = { $count ->
    [one] This fix worked on a copy of the cluster:
   *[other] Each of these fixes worked on a copy of the cluster:
}

## The table of nodes.

answer-nodes-for = The nodes, for the pod `{ $pod }`:
answer-when-scheduled = When it was scheduled, at { $time }:
answer-latest-attempt = The scheduler's latest attempt, at { $time }:
answer-if-scheduled-now = If it were scheduled now:
answer-nodes-and-more = { $nodes } and { $count } more
answer-more-nodes = { $count ->
    [one] … and 1 more node, which `-o json` lists
   *[other] … and { $count } more nodes, which `-o json` lists
}
answer-chosen = chosen
answer-tied = tied
answer-fits = fits
answer-blocked = blocked
answer-not-examined = not examined
# $parts is a sum of plugins' scores.
answer-score = score { $total } = { $parts }
