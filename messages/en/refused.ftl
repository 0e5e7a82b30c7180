### Why the API server refuses a controller's pods.

refused-answer = The API server says: { $answer }
refused-over-quota = The ResourceQuota `{ $quota }` allows { $hard } of `{ $resource }`. The namespace uses { $used }, and this needs { $wanted } more.
refused-unstated = The ResourceQuota `{ $quota }` makes every container set { $resources }. Set that in the template, or add a LimitRange with defaults.
# $kind is PriorityClass or RuntimeClass.
refused-no-class = The template names the { $kind } `{ $class }`, which does not exist. Create it, or correct the name.
refused-limit-range = The pod's resources are outside what a LimitRange allows. The namespace has { $ranges }.
refused-default-limit = A container requests more than the default limit that a LimitRange gives it. Set its own limit, or change { $ranges }.
refused-retry = The `FailedCreate` event is on `{ $owner }`. Its controller tries again at { $time }.
refused-no-longer = The cause is gone, but the controller waits longer after each refusal. It tries again at { $time }.
