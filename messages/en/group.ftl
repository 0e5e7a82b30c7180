### Nodes with the same verdict.

# $reason is a whole sentence. The other nodes of the group differ from it only in amounts or names.
group-example = For example, on `{ $node }`: { $reason }
