tour-offer = Taint `worker-1` with NoExecute, and watch its `api` pod count down 30 seconds to eviction.
tour-watching = The `api` pod tolerates this taint for 30 seconds. Then it is evicted, and replaced elsewhere.
tour-watched = Now drag the timeline back, change `tolerationSeconds` and replay, or click `trainer` to see why it is Pending.
