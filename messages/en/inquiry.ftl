### The page's Why tab, around an answer.

inquiry-all-wrong = All that is wrong
inquiry-about-drain = What would hold up a drain?
inquiry-close = Clear the selection
inquiry-related = See also
inquiry-as-of = This is from { $clock }. Pause to bring it up to date.
inquiry-catching-up = This is from { $clock }. It is being brought up to date.
inquiry-copy = Copy
inquiry-copied = Copied
inquiry-copy-hint = Copy these lines, to paste into a chat
inquiry-not-copied = The browser did not let the page copy. Select the lines and copy them by hand.
inquiry-fixes = Fixes
inquiry-try-fixes = Look for a fix
inquiry-pause-for-fixes = Pause the clock to look for a fix.
inquiry-trying-fixes = Trying fixes on a copy of the cluster…
inquiry-no-fix = No fix was found that works on a copy of the cluster.
inquiry-tried = { $count ->
    [one] This fix worked on a copy of the cluster:
   *[other] Each of these fixes worked on a copy of the cluster:
}
# $count nodes had the same score, so it is at least 2.
inquiry-odds = Tie: 1 in { $count }
inquiry-odds-hint = { $count } nodes had the same score, and each was as likely to be chosen.
inquiry-more-nodes = { $count ->
    [one] and { $count } more node
   *[other] and { $count } more nodes
}
