### The dialog that makes a figure.

drawing-open = Make a figure
drawing-title = Figure
drawing-purpose = One SVG file that plays in a README, a post or a slide.
drawing-from = Start time
drawing-to = End time
drawing-nodes = Only these nodes
drawing-namespaces = Only these namespaces
drawing-still = No animation
drawing-download = Download the figure
drawing-not-a-time = `{ $text }` is not a time. Write it as `90`, `1m30s` or `1:30`.
drawing-backwards = The start time is after the end time.
drawing-empty = There is no node and no pod to draw.
drawing-unknown-node = There is no node `{ $node }` to draw. Give names, or a label such as `disk=ssd`.
drawing-unknown-namespace = There is no namespace `{ $namespace }`.
drawing-after-end = The scenario ends at { $end }, before the start time. Give an end time to draw what follows.
drawing-too-large = The cluster is too large to draw (nodes: { $nodes }, pods: { $pods }). A figure holds up to { $most_nodes } nodes and { $most_pods } pods. Choose nodes by name or by a label such as `disk=ssd`, or choose a namespace.
drawing-too-busy = Too much happens by { $time } for one figure. Choose a shorter part.
drawing-failure = The command on line { $line } fails, and the figure shows that.
drawing-stuck = A command never finishes, so the figure ends while it waits.
