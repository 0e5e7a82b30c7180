### Share just this question: a link that holds only the nodes and workloads which give one answer.

question-share = Share this
question-hint = Make a short link that holds only what this answer needs
question-title = Share just this question
# $size, $before and $after each list a `question-nodes` and a `question-workloads`.
question-working = Leaving out what the answer does not need.
question-so-far = So far: { $size }.
question-nodes = { $count ->
    [one] { $count } node
   *[other] { $count } nodes
}
question-workloads = { $count ->
    [one] { $count } workload
   *[other] { $count } workloads
}
question-shrunk = The link holds { $after }, out of { $before }. Its script was run, and gives the same answer:
question-all-kept = The link holds the whole cluster: { $before }. Its script was run, and gives the same answer:
question-cut-short = The search stopped at its limit of work, so the script may hold more than the answer needs.
question-neutral-names = Use neutral names
question-own-names = Anyone with the link can read the names, labels and images in this script.
question-neutral-hint = Names, labels, taints and images are replaced. Well-known keys and amounts stay.
question-no-neutral-names = No run with neutral names gave the same answer, so there is no such link.
question-script = The script in the link
question-length = { $length } characters
question-too-long = The link has { $length } characters. Chat tools may cut a link that has more than { $limit }, so send the script as a file.
question-copied = The link is copied.
question-not-copied = The browser did not allow copying. Select the link and copy it.
question-cannot-shrink = No smaller scenario was found that gives the same answer. Share the whole scenario instead.
question-no-subject = There is no `{ $subject }` at this moment.
question-no-row = The drill has no row for `{ $subject }` under the fault `{ $fault }`.
