### Model-translated and not reviewed. The English, with comments, is in messages/en.

language-name = Tiếng Việt
language-menu = Ngôn ngữ (Language)…
language-title = Ngôn ngữ
language-label = Do mô hình dịch
language-note = Các bản dịch đi kèm schedlab do mô hình dịch và chưa được duyệt. Hãy gửi chỉnh sửa cho người vận hành trang này, hoặc dưới dạng thay đổi cho `web/messages` trong mã nguồn schedlab.
language-unavailable = Không tải được ngôn ngữ đó. Hãy kiểm tra kết nối rồi thử lại.
author-no-such-section = không có mục nào tên "{ $title }" để dịch
embed-loop = Lặp lại
embed-compact = Thu gọn

advice-untried = Một cách sửa chỉ được đề xuất sau khi đã thử, mà thử ở đây sẽ mất quá nhiều thời gian.
advice-pods-stay-pending = Các pod mới sẽ kẹt ở Pending.
advice-daemon-has-no-pods = DaemonSet sẽ không khởi động pod nào.
advice-replica-needs-domain = { $domain ->
    [node] Mỗi replica cần một node riêng.
    [zone] Mỗi replica cần một zone riêng.
   *[other] Mỗi replica cần một miền `{ $key }` riêng.
}
advice-usable-domains = { $domain ->
    [node] Các pod chỉ dùng được { $count } node.
    [zone] Các pod chỉ dùng được { $count } zone.
   *[other] Các pod chỉ dùng được { $count } miền như vậy.
}
advice-some-stay-pending = { $total ->
    [1] Pod sẽ kẹt ở Pending.
   *[other] { $count } trong { $total } pod sẽ kẹt ở Pending.
}
advice-fix-both = { $first }. { $second }
advice-fix-make-way = Đặt `maxUnavailable: { $count }` để pod cũ nhường chỗ
advice-fix-after-apply = Sau khi áp dụng, chạy `{ $command }`
advice-fix-change-to = Đổi thành `{ $value }`
advice-fix-tolerate = Chấp nhận { $taints }
advice-fix-replicas = Chạy { $count } replica
advice-near-miss-title = Toleration gần khớp
advice-near-miss = Mục này không khớp với taint `{ $taint }`.
advice-near-miss-key = Key của toleration là `{ $key }`, và có phân biệt chữ hoa, chữ thường.
advice-near-miss-no-value = Khi không có `value` lẫn `operator: Exists`, nó chỉ khớp với giá trị rỗng.
advice-near-miss-value-case = Giá trị của toleration là `{ $value }`, và có phân biệt chữ hoa, chữ thường.
advice-near-miss-value = Giá trị của toleration là `{ $value }`.
advice-near-miss-effect = Nó chỉ áp dụng cho effect `{ $effect }`.
advice-near-miss-no-number = `{ $operator }` chỉ khớp với số nguyên không có số 0 ở đầu, mà giá trị của taint không phải số như vậy.
advice-near-miss-equal = { $operator ->
    [Gt] `Gt` cần giá trị của taint lớn hơn { $bound }, không được bằng.
   *[Lt] `Lt` cần giá trị của taint nhỏ hơn { $bound }, không được bằng.
}
advice-near-miss-reversed = { $operator ->
    [Gt] `Gt` cần giá trị của taint lớn hơn { $bound }, nên có thể phép so sánh đã bị viết ngược.
   *[Lt] `Lt` cần giá trị của taint nhỏ hơn { $bound }, nên có thể phép so sánh đã bị viết ngược.
}
advice-near-miss-outcome = { $effect ->
    [PreferNoSchedule] Scheduler vẫn sẽ tránh { $nodes }.
    [NoExecute] Pod sẽ không được xếp lên { $nodes }, cũng không được tiếp tục chạy ở đó.
   *[NoSchedule] Pod sẽ không được xếp lên { $nodes }.
}
advice-near-miss-fatal = Không node nào khác phù hợp, nên pod sẽ kẹt ở Pending.
advice-near-miss-fix = Sửa cho khớp `{ $taint }`
advice-shadowed-title = Toleration bị che khuất
advice-shadowed = Toleration số { $number } khớp với cùng các taint `NoExecute` đó, và mục khớp đầu tiên quyết định thời hạn.
advice-shadowed-other-time = Pod sẽ chấp nhận chúng trong { $actual } giây chứ không phải { $meant } giây, rồi bị trục xuất.
advice-shadowed-timed = Pod sẽ chấp nhận chúng trong { $actual } giây chứ không phải vô thời hạn, rồi bị trục xuất.
advice-shadowed-for-ever = Pod sẽ chấp nhận chúng vô thời hạn chứ không phải { $meant } giây, và không bao giờ bị trục xuất.
advice-shadowed-fix-remove = Xóa toleration số { $number }
advice-shadowed-fix-move = Chuyển lên trước toleration số { $number }
advice-everything-title = Chấp nhận mọi taint
advice-everything = Vì không có key, mục này khớp với mọi taint, kể cả cordon. Pod có thể quay lại ngay node vừa drain, và sẽ không bao giờ bị trục xuất khỏi node đã chết.
advice-everything-no-schedule = Vì không có key, mục này khớp với mọi taint `NoSchedule`, kể cả cordon. Pod có thể quay lại ngay node vừa drain.
advice-everything-no-execute = Vì không có key, mục này khớp với mọi taint `NoExecute`, kể cả `unreachable`. Pod sẽ không bao giờ bị trục xuất khỏi node đã chết.
advice-everything-name-them = Hãy nêu rõ những taint cần chấp nhận.
advice-everything-fix-narrow = Chỉ chấp nhận `{ $key }`
advice-everything-fix-remove = Xóa toleration
advice-loop-title = Vòng lặp trục xuất
advice-loop-node-name = `nodeName` đưa mọi pod thay thế đến `{ $node }`, nơi `{ $taint }` trục xuất nó ngay lập tức.
advice-loop = { $seconds ->
    [0] Toleration này cũng cho pod thay thế lên { $nodes }, nơi nó sẽ lại bị trục xuất ngay lập tức.
   *[other] Toleration này cũng cho pod thay thế lên { $nodes }, nơi nó sẽ lại bị trục xuất sau { $seconds } giây.
}
advice-loop-fix-fence = Thêm `{ $taint }` vào { $nodes }
advice-loop-fix-stay = Chấp nhận vô thời hạn
advice-permitted-title = Cho phép, không thu hút
advice-permitted = Mục này cho phép pod lên { $nodes }, nhưng không kéo pod về đó: pod vẫn có thể được xếp lên { $others }. Nếu pod cần ở đó, hãy thêm `nodeSelector`.
advice-permitted-no-label = { $count ->
    [1] Chưa có label nào phân biệt node đó, nên trước hết hãy gắn một label, chẳng hạn `{ $label }`.
   *[other] Chưa có label nào phân biệt các node đó, nên trước hết hãy gắn một label, chẳng hạn `{ $label }`.
}
advice-permitted-fix-select = Chọn `{ $label }`
advice-permitted-fix-label = Gắn label `{ $label }` cho { $nodes }
advice-tainted-title = Các node được chọn có taint
advice-tainted = { $count ->
    [1] Mục này chỉ chọn { $nodes }, và taint `{ $taint }` của node đó không được chấp nhận.
   *[other] Mục này chỉ chọn { $nodes }, và node nào cũng có taint không được chấp nhận, chẳng hạn `{ $taint }`.
}
advice-master-title = Key control plane cũ
advice-master = Từ Kubernetes 1.25, các node control plane có taint `{ $key }`, không phải `…/master`. Toleration này sẽ không cho pod lên các node đó.
advice-no-node-title = Không node nào được chọn
advice-no-node-label = Không node nào có label `{ $label }`.
advice-no-node-relabel = Hãy gắn label cho một node, hoặc sửa mục này.
advice-no-node = Không node nào đáp ứng đủ các điều kiện này.
advice-no-node-closest = Gần đạt nhất là `{ $node }`.
advice-not-in-title = Các term NotIn triệt tiêu nhau
advice-not-in = Các term là những phương án thay thế nhau, và node chỉ cần đạt một term. Node có `{ $label }` trượt term này nhưng đạt term kia, nên pod vẫn có thể lên đó. Hãy đưa các giá trị vào cùng một `NotIn`.
advice-not-in-fix = Gộp các term
advice-affinity-title = Không có pod nào để ở gần
advice-affinity-no-pod = Không pod nào trong namespace `{ $namespace }` khớp với `{ $selector }`. Các pod mới sẽ kẹt ở Pending cho đến khi có một pod như vậy chạy.
advice-affinity-no-pod-elsewhere = Không pod nào trong các namespace đã nêu khớp với `{ $selector }`. Các pod mới sẽ kẹt ở Pending cho đến khi có một pod như vậy chạy.
advice-affinity-split = Cùng một pod phải khớp với mọi term bắt buộc, mà không pod nào có đồng thời { $selectors }. Các pod mới sẽ kẹt ở Pending, kể cả khi những pod đó nằm chung một node.
advice-affinity-fix = Đổi các term thành ưu tiên để chúng được so khớp riêng lẻ
advice-caps-title = Anti-affinity giới hạn số replica
advice-caps-fix = Đổi anti-affinity thành ưu tiên
advice-deadlock-title = Rollout sẽ bế tắc
advice-deadlock-anti-affinity = { $domain ->
    [node] Anti-affinity dành cho mỗi replica một node riêng.
    [zone] Anti-affinity dành cho mỗi replica một zone riêng.
   *[other] Anti-affinity dành cho mỗi replica một miền `{ $key }` riêng.
}
advice-deadlock-port = Host port { $port } khiến mỗi replica chiếm một node riêng.
advice-deadlock-zero = Khi cập nhật, pod mới sẽ kẹt ở Pending và không pod cũ nào nhường chỗ, vì `maxUnavailable` là 0.
advice-deadlock-rounded = Khi cập nhật, pod mới sẽ kẹt ở Pending và không pod cũ nào nhường chỗ, vì `maxUnavailable`, tức { $percentage } của { $replicas }, được làm tròn xuống 0.
advice-deadlock-fix = Đặt `maxUnavailable: 1`
advice-topology-title = Topology key không xác định
advice-topology-blocks = Không node nào có label `{ $key }`, nên các pod mới sẽ kẹt ở Pending.
advice-topology-soft-spread = Không node nào có label `{ $key }`, nên mọi ràng buộc `ScheduleAnyway` của pod đều không có tác dụng.
advice-topology-anti-affinity = Không node nào có label `{ $key }`, nên term này sẽ không tách được pod nào.
advice-topology-preference = Không node nào có label `{ $key }`, nên ưu tiên này sẽ không có tác dụng.
advice-topology-relabel = Hãy gắn label cho các node, hoặc dùng key mà chúng đã có.
advice-spread-title = Ràng buộc phân bố không đếm pod nào
advice-spread-no-selector = Không có `labelSelector` thì mục này không đếm pod nào.
advice-spread-empty-selector = `labelSelector` rỗng không đếm pod nào.
advice-spread-no-match = Không pod nào khớp với `{ $selector }`, kể cả chính pod này.
advice-spread-outcome = { $domain ->
    [node] Ràng buộc sẽ không phân bố gì cả, và mọi pod có thể dồn lên một node.
    [zone] Ràng buộc sẽ không phân bố gì cả, và mọi pod có thể dồn vào một zone.
   *[other] Ràng buộc sẽ không phân bố gì cả, và mọi pod có thể dồn vào một miền `{ $key }`.
}
advice-spread-fix = Đếm các pod có `{ $labels }`
advice-unusable-title = Ràng buộc phân bố tính cả node không dùng được
advice-unusable-not-selected = `{ $node }` không được chọn.
advice-unusable-tainted = `{ $node }` có taint `{ $taint }`.
advice-unusable-out-of-reach = `{ $node }` không truy cập được volume của các pod.
advice-unusable-too-small = `{ $node }` quá nhỏ.
advice-unusable-counts = { $domain ->
    [node] Nhưng nó vẫn được tính là một node có { $count } pod.
    [zone] Nhưng nó vẫn được tính là một zone có { $count } pod.
   *[other] Nhưng nó vẫn được tính là một miền `{ $key }` có { $count } pod.
}
advice-unusable-cap = { $domain ->
    [node] Vì vậy `maxSkew` giới hạn mỗi node dùng được ở mức { $most } pod.
    [zone] Vì vậy `maxSkew` giới hạn mỗi zone dùng được ở mức { $most } pod.
   *[other] Vì vậy `maxSkew` giới hạn mỗi miền dùng được ở mức { $most } pod.
}
advice-unusable-pending = Chỉ xếp được { $room } trong { $replicas } replica vào đó; số còn lại sẽ kẹt ở Pending.
advice-unusable-not-yet = Khi vượt quá { $count } pod, các pod mới sẽ kẹt ở Pending.
advice-unusable-fix = Đặt `{ $field }: Honor`
advice-planned-title = Không có loại affinity này
advice-planned = `…RequiredDuringExecution` từng được dự kiến nhưng chưa bao giờ được xây dựng, nên kubectl sẽ từ chối manifest này. Affinity chỉ được kiểm tra khi pod được lập lịch. Để trục xuất pod đang chạy, hãy dùng taint `NoExecute`.
advice-fit-title = Không vừa node nào
advice-fit-too-large = { $all ->
    [yes] Một pod yêu cầu { $amount }, mà node lớn nhất có { $most }. Pod sẽ kẹt ở Pending.
   *[no] Một pod yêu cầu { $amount }, mà node lớn nhất nó được dùng có { $most }. Pod sẽ kẹt ở Pending.
}
advice-fit-none = { $all ->
    [yes] Một pod yêu cầu { $amount }, mà không node nào có tài nguyên này. Pod sẽ kẹt ở Pending.
   *[no] Một pod yêu cầu { $amount }, mà không node nào nó được dùng có tài nguyên này. Pod sẽ kẹt ở Pending.
}
advice-fit-together = { $all ->
    [yes] Một pod yêu cầu { $amount }, mà không node nào đáp ứng được mức đó cùng với các request còn lại. Pod sẽ kẹt ở Pending.
   *[no] Một pod yêu cầu { $amount }, mà không node nào nó được dùng đáp ứng được mức đó cùng với các request còn lại. Pod sẽ kẹt ở Pending.
}
advice-fit-fenced = `{ $node }` có đủ, nhưng taint `{ $taint }` của node này không được chấp nhận.
advice-port-title = Trùng host port
advice-port = Mỗi node chỉ có một host port { $port }/{ $protocol }.
advice-port-rival = `{ $rival }` cũng dùng port này, nên chỉ còn { $count } node.
advice-daemon-title = Pod của DaemonSet không có chỗ
advice-daemon = Các pod khác đã lấp đầy { $nodes }, và pod của DaemonSet không được giữ chỗ trên node của nó. Nó sẽ kẹt ở Pending cho đến khi một trong các pod đó rời đi. Nếu có độ ưu tiên cao hơn, nó sẽ chiếm chỗ của một pod.
advice-daemon-fix = Đặt `priorityClassName: { $class }`
advice-stuck-title = StatefulSet bị kẹt
advice-stuck = `{ $pod }` đang Pending với template cũ. StatefulSet có thứ tự sẽ chờ pod này sẵn sàng rồi mới cập nhật, nên pod chỉ nhận được template mới sau khi bị xóa.
advice-stuck-fix = Xóa `{ $pod }`
advice-immediate-title = Volume được đặt trước pod
advice-immediate-stranded = Class `{ $class }` liên kết theo kiểu `Immediate`, nên claim `{ $claim }` đã nhận volume ở { $place }, nơi các pod không được dùng node nào. Volume không thể di chuyển: hãy tạo lại claim với một class `WaitForFirstConsumer`.
advice-immediate = Class `{ $class }` liên kết theo kiểu `Immediate`, nên volume mới cho `{ $claim }` được tạo trước khi pod được lập lịch.
advice-immediate-anywhere = { $domain ->
    [node] Nó có thể được tạo trên bất kỳ node nào trong { $count } node.
    [zone] Nó có thể được tạo ở bất kỳ zone nào trong { $count } zone.
   *[other] Nó có thể được tạo ở bất kỳ miền nào trong { $count } miền `{ $key }`.
}
advice-immediate-outcome = Pod phải đi theo volume, và sẽ kẹt ở Pending nếu không theo được. Hãy dùng một class `WaitForFirstConsumer`.
advice-immediate-fix-wait = Đổi `{ $class }` sang `WaitForFirstConsumer`
advice-immediate-fix-other = Dùng class `{ $class }`
advice-volume-title = Rollout sẽ chờ chính volume của mình
advice-volume-one-pod = Claim `{ $claim }` là `ReadWriteOncePod`. Khi cập nhật, pod mới sẽ kẹt ở Pending, còn pod cũ giữ volume cho đến khi pod mới sẵn sàng.
advice-volume-one-node = Claim `{ $claim }` là `ReadWriteOnce`. Khi cập nhật, pod mới trên node khác sẽ kẹt ở `ContainerCreating` với lỗi Multi-Attach, còn pod cũ giữ volume cho đến khi pod mới sẵn sàng.
advice-volume-fix = Dùng chiến lược `Recreate`
advice-blocks-title = Budget không cho phép trục xuất
advice-blocks-none-unavailable = Không pod nào được phép ngừng khả dụng.
advice-blocks-all-available = Mọi pod phải luôn khả dụng.
advice-blocks-no-controller = Con số này được tính từ `replicas` của controller quản lý các pod, mà chúng không có controller.
advice-blocks-needs = Mục này cần { $count } pod khả dụng.
advice-blocks-rounded = { $percentage } được làm tròn lên thành { $count } pod.
advice-blocks-pods = Hiện chỉ có { $count }.
advice-blocks-outcome = Mọi yêu cầu trục xuất sẽ bị từ chối, nên drain sẽ bị treo.
advice-blocks-fix-allow = Cho phép một pod không khả dụng
advice-blocks-fix-need = Chỉ yêu cầu { $count } pod
advice-idle-title = Budget không bảo vệ gì
advice-idle-no-selector = Không có `selector` thì budget không chọn pod nào, nên budget này sẽ không bao giờ chặn drain.
advice-idle-no-pods = Namespace `{ $namespace }` không có pod nào, nên budget này sẽ không bao giờ chặn drain.
advice-idle-no-match = Không pod nào trong namespace `{ $namespace }` khớp với `{ $selector }`, nên budget này sẽ không bao giờ chặn drain.
advice-idle-elsewhere = `{ $workload }` khớp, nhưng nằm trong `{ $namespace }`.
advice-idle-fix = Chọn các pod của `{ $workload }`
advice-unscaled-title = Budget chọn các pod không có số replica
advice-unscaled-job = Mục này chọn các pod của `{ $workload }`, vốn không có `replicas` để tính. Chừng nào còn một pod như vậy, kể cả đã chạy xong, budget sẽ không cho phép trục xuất, và việc drain bất kỳ node nào có pod thuộc budget sẽ bị treo.
advice-unscaled-daemon = Mục này chọn các pod của `{ $workload }`, vốn không có `replicas` để tính. Budget sẽ không cho phép trục xuất, và việc drain bất kỳ node nào có pod thuộc budget sẽ bị treo.
advice-unscaled-padded = Mục này chọn cả các pod của `{ $workload }`. Khi đang chạy, chúng được tính là khả dụng, nên drain có thể lấy đi nhiều pod khác hơn mức mà `minAvailable` định cho phép.
advice-unscaled-fix = Loại trừ pod của các Job
advice-overlap-title = Các budget chồng lấn
advice-overlap = Budget `{ $budget }` cũng chọn các pod của `{ $workload }`. Pod thuộc hai budget hoàn toàn không thể bị trục xuất, nên drain sẽ thất bại. Hãy xóa một budget, hoặc thu hẹp selector của nó.
advice-caveat-title = Không được mô phỏng
amount-cpus = { $count } CPU
amount-cpus-decimal = { $amount } CPU
amount-memory = { $amount } bộ nhớ
amount-other = { $amount } `{ $resource }`
amount-name-cpu = CPU
amount-name-memory = bộ nhớ
amount-name-ephemeral-storage = lưu trữ tạm thời
answer-all-well = Cluster không có vấn đề gì.
answer-all-well-in = Namespace `{ $namespace }` không có vấn đề gì.
answer-wrong = Có { $count } vấn đề.
answer-none-selected = Không có gì khớp.
answer-not-shown = Không hiển thị ở đây: { $subjects }. `-o json` liệt kê tất cả.
answer-ask-further = Để xem chi tiết và cách sửa, hãy hỏi về từng mục, ví dụ `{ $command }`.
answer-related = Xem thêm: `{ $command }`
answer-more-caveats = `-o json` liệt kê thêm { $count } lưu ý về những gì không được mô phỏng.
answer-fixes = { $count ->
    [1] Cách sửa này đã có hiệu quả trên bản sao của cluster:
   *[other] Mỗi cách sửa sau đều đã có hiệu quả trên bản sao của cluster:
}
answer-nodes-for = Các node, xét cho pod `{ $pod }`:
answer-when-scheduled = Khi được lập lịch, lúc { $time }:
answer-latest-attempt = Lần thử gần nhất của scheduler, lúc { $time }:
answer-if-scheduled-now = Nếu được lập lịch bây giờ:
answer-nodes-and-more = { $nodes } và { $count } node khác
answer-more-nodes = … và { $count } node khác, xem bằng `-o json`
answer-chosen = được chọn
answer-tied = bằng điểm
answer-fits = phù hợp
answer-blocked = bị chặn
answer-not-examined = không xét
answer-score = điểm { $total } = { $parts }
assist-fix-change-to = Đổi thành { $text }
assist-syntax = Đây không phải YAML hợp lệ: { $problem }
assist-tab = Chỗ này thụt lề bằng tab, mà YAML chỉ cho phép dấu cách. Hãy thay nó.
assist-non-breaking-space = Dấu cách không ngắt dòng (U+{ $code }) bị đọc như một phần của từ. Hãy thay bằng dấu cách thường.
assist-typographic-space = Dấu cách kiểu in ấn (U+{ $code }) bị đọc như một phần của từ. Hãy thay bằng dấu cách thường.
assist-invisible-character = Ký tự vô hình (U+{ $code }) bị đọc như một phần của từ. Hãy xóa nó.
assist-curly-quotes = Dấu nháy cong bị đọc như một phần của giá trị. Hãy dùng dấu nháy thẳng.
assist-look-alike = { $character } chỉ trông giống ký tự { $meant } mà YAML cần. Hãy thay nó.
assist-missing-space = Dấu hai chấm không có dấu cách theo sau thì không kết thúc key. Hãy thêm dấu cách.
assist-indented-more = Dòng này thụt lề nhiều hơn dòng { $line } là { $count } dấu cách. Hãy căn cho thẳng hàng.
assist-indented-less = Dòng này thụt lề ít hơn dòng { $line } là { $count } dấu cách. Hãy căn cho thẳng hàng.
assist-lost-indentation = Phần thụt lề đã mất, nên mọi trường đều ở cấp cao nhất. Hãy thụt lề lại.
assist-partly-lost-indentation = Một số dòng có vẻ đã mất thụt lề, thứ YAML cần để biết mục nào nằm dưới mục nào.
assist-code-fence = Dấu rào khối mã Markdown không thuộc YAML. Hãy xóa nó.
assist-template = { "{{ }}" } là template chưa được render. Hãy chạy helm template, hoặc viết giá trị vào chỗ đó.
assist-many-places = Có { $count } chỗ như vậy.
assist-fragment = Đây là một phần của pod, không thể áp dụng riêng. Hãy đặt nó vào một Pod, hoặc vào template của một workload.
assist-fix-invisible = Thay các ký tự vô hình
assist-fix-quotes = Đổi sang dấu nháy thẳng
assist-fix-space = Thêm dấu cách sau dấu hai chấm
assist-fix-fences = Xóa dấu rào khối mã
assist-fix-punctuation = Dùng dấu câu thường
assist-fix-fragment = Đặt vào một Pod
assist-fix-tabs = Thay mỗi tab bằng { $count } dấu cách
assist-fix-indentation = Khôi phục thụt lề
assist-fix-indentation-with = Khôi phục thụt lề, với { $choices }
assist-fix-indentation-under = `{ $key }` (dòng { $line }) nằm dưới `{ $parent }`
assist-fix-indentation-top = `{ $key }` (dòng { $line }) ở cấp cao nhất
assist-fix-move-right = { $block ->
    [yes] Dời dòng { $line } và các mục con sang phải { $count } dấu cách
   *[no] Dời dòng { $line } sang phải { $count } dấu cách
}
assist-fix-move-left = { $block ->
    [yes] Dời dòng { $line } và các mục con sang trái { $count } dấu cách
   *[no] Dời dòng { $line } sang trái { $count } dấu cách
}
assist-not-an-object = Đây không phải đối tượng Kubernetes, tức một map có apiVersion, kind và metadata.
assist-not-set = Chưa đặt { $field }. Mọi đối tượng đều cần apiVersion và kind, chẳng hạn v1 và Pod.
assist-not-set-misspelled = Chưa đặt { $field }. Có phải bạn định viết "{ $field }" ở đây?
assist-unknown-kind = Kubernetes { $release } không có kind "{ $kind }" trong phiên bản "{ $version }".
assist-kind-came-later = Nó có từ bản { $release }.
assist-use-release = Để dùng nó, hãy mở đầu script bằng `lab use kubernetes { $release }`.
assist-kind-version = Kind { $kind } nằm trong { $version }.
assist-kind-rewrite = Ở đó các trường khác đi, nên phải viết lại đối tượng cho phiên bản đó.
assist-kind-rolling-update = Ở đó, thay đổi template sẽ thay thế các pod. Để giữ hành vi cũ, hãy đặt `updateStrategy.type: OnDelete`.
assist-fix-convert = Chuyển sang { $version }
assist-unknown-field = Trường không xác định: { $path }.
assist-no-such-field = { $type_name } không có trường nào tên như vậy.
assist-field-came-later = Trường này có từ Kubernetes { $first }, còn cluster này là { $release }.
assist-field-removed = Kubernetes { $release } là bản phát hành cuối cùng có trường này.
assist-field-planned = Loại affinity này từng được dự kiến nhưng chưa bao giờ được xây dựng.
assist-did-you-mean = Có phải bạn định viết { $meant }?
assist-belongs-at-top = "{ $field }" phải nằm ở cấp cao nhất.
assist-belongs-under = "{ $field }" phải nằm dưới { $path }.
assist-unreadable = Không đọc được { $path }.
assist-must-be-string = Giá trị này phải là chuỗi.
assist-must-be-string-not-boolean = Giá trị này phải là chuỗi, mà YAML đọc true, false, yes, no, on và off là boolean. Hãy đặt nó trong dấu nháy.
assist-must-be-string-not-number = Giá trị này phải là chuỗi, mà YAML đọc nó là số. Hãy đặt nó trong dấu nháy.
assist-must-be-string-not-map = Giá trị này phải là chuỗi. Nếu nó chứa dấu hai chấm kèm dấu cách, hãy đặt nó trong dấu nháy.
assist-must-be-boolean = Giá trị này phải là true hoặc false.
assist-must-be-at-most = Giá trị này phải là số nguyên không quá { $most }.
assist-must-be-number = Giá trị này phải là số nguyên, không có đơn vị hay dấu nháy.
assist-must-be-number-or-string = Giá trị này phải là số nguyên hoặc chuỗi.
assist-must-be-quantity = Giá trị này phải là một lượng như 2, 500m hoặc 128Mi.
assist-must-be-time = Giá trị này phải là một thời điểm như 2025-01-01T00:00:00Z.
assist-must-be-base64 = Giá trị này phải được mã hóa base64. Secret nhận văn bản thuần trong stringData.
assist-must-be-list = Giá trị này phải là danh sách. Hãy mở đầu mỗi mục bằng dấu gạch ngang và dấu cách.
assist-must-be-map = Giá trị này phải là map gồm các key và giá trị.
assist-must-be-map-not-list = Giá trị này phải là map, không phải danh sách. Hãy bỏ các dấu gạch ngang.
assist-must-be-map-not-text = Giá trị này phải là map. Hãy viết key: value, có dấu cách sau dấu hai chấm.
assist-repeated-key = { $key } cũng có ở dòng { $line }. Chỉ mục này có hiệu lực, nên hãy gộp hai mục lại.
assist-boolean-key = YAML đọc { $written } là boolean, nên key này trở thành "{ $key }". Hãy đặt nó trong dấu nháy.
assist-octal = YAML đọc số bắt đầu bằng 0 theo hệ bát phân, nên { $written } là { $value }.
assist-from-node-label = label của node
assist-from-pod-label = label của pod
assist-from-node = node
assist-from-namespace = namespace
assist-from-priority-class = priority class
assist-from-plugin = plugin
assist-from-resource = tài nguyên
assist-from-kubernetes = do Kubernetes đặt
author-at-line = dòng { $line }: { $problem }
author-index-version = đây là mục lục phiên bản { $version }, còn bản phát hành này đọc phiên bản { $own }
author-listed-twice = { $file } được liệt kê hai lần. Hãy bỏ một mục
author-bad-file = `{ $file }` không phải tệp bài học. Hãy nêu một tệp .md nằm cạnh mục lục hoặc trong thư mục con, với tên gồm chữ cái, chữ số, `-`, `_` và `.`
author-too-large = tệp này vượt quá { $limit } KiB, giới hạn của một bài học. Hãy tách nó ra
author-too-many-blocks = một bài học có tối đa { $limit } khối lệnh. Hãy tách nó ra
author-no-title = bài học phải mở đầu bằng tiêu đề. Hãy thêm một dòng như `# Taints`
author-lesson-version = bài học này theo định dạng { $version }, còn bản phát hành này đọc định dạng { $own }
author-not-a-lesson = đây không phải bài học. Dòng đầu của bài học là `<!-- schedlab lesson { $own } -->`
author-second-setup = đây là khối `sh setup` thứ hai. Hãy gộp vào khối đầu
author-no-setup = không có khối `sh setup`. Hãy thêm một khối để dựng cluster
author-no-statement = hãy đặt một đoạn văn nêu mục tiêu trước khối này
author-no-question = hãy đặt một đoạn văn nêu câu hỏi trước danh sách này
author-no-answer = hãy đặt một khối `sh run` cho thấy đáp án ngay sau các lựa chọn này
author-nested-goal = mục tiêu không được nằm trong danh sách, trích dẫn hay `<details>`. Hãy đưa nó ra ngoài
author-stray-solution = hãy đặt lời giải này trong một `<details>` theo sau mục tiêu của nó
author-too-deep = phần này lồng sâu quá giới hạn { $limit } cấp
author-stray-fold-end = `</details>` này không đóng gì cả. Hãy xóa nó, hoặc mở một thẻ ở phía trên
author-fold-needs-blank-line = hãy đặt một dòng trống sau `<details><summary>…</summary>` và sau `</details>`
author-unclosed-fold = `<details>` này chưa được đóng. Hãy kết thúc bằng `</details>`, sau một dòng trống
author-unknown-block = `{ $fence }` không phải một loại khối. Hãy viết `sh setup`, `sh run`, `sh goal`, `sh solution` hoặc chỉ `sh`

card-usage = { $requested } / { $allocatable }
card-heartbeats = Vẫn gửi heartbeat
card-no-heartbeat = Không có heartbeat từ khi nhập
card-last-heartbeat = Heartbeat cuối lúc { $clock }
card-every-node-down = Không gắn taint khi mọi node đều sập
card-zone-mostly-down = Không gắn taint khi phần lớn zone bị sập
card-evicted = Đã trục xuất pod
card-nothing-to-evict = Không còn pod để trục xuất
card-not-ready-in = NotReady sau { $seconds } giây
card-not-ready-at = NotReady lúc { $clock }
card-tainted-in = Gắn taint sau { $seconds } giây
card-tainted-at = Gắn taint lúc { $clock }
card-tainted = Đã gắn taint
card-evicted-in = Trục xuất pod sau { $seconds } giây
card-evicted-at = Trục xuất pod lúc { $clock }
card-actions = Thao tác với { $node }
card-zone = zone { $zone }
card-more-pods = { $count } pod nữa
card-requested = { $resource }: đã yêu cầu { $usage }
card-more-labels = { $folded } label nữa
card-add-taint = + taint
card-add-label = + label
card-tolerated = được chấp nhận
card-not-tolerated = không được chấp nhận
card-edit-taint = Sửa taint { $taint }
card-remove-taint = Gỡ taint { $taint }
card-edit-label = Sửa label { $label }
card-remove-label = Gỡ label { $label }
card-close = Đóng
card-show-less = Thu gọn
card-ready = Ready
card-cut-off = Mất kết nối
card-cpu = CPU
card-mem = RAM
card-stages-of-failure = Các giai đoạn của sự cố
card-cordoned = Đã cordon
caveat-resource-claims = Resource claim không được mô phỏng. Cluster thật còn cần một node có các thiết bị đó đang rảnh.
caveat-no-operator = { $kind } `{ $name }` là custom resource, và operator của nó không được mô phỏng. Không có gì tạo, scale hay thay thế những thứ mà operator lẽ ra đảm nhận.
caveat-operator = { $kind } `{ $name }` là custom resource, và operator của nó không được mô phỏng. Giả định rằng nó duy trì { $count } pod vốn có, và tạo lại pod với cùng tên khi pod đó mất đi. Các budget tính theo con số đó.
caveat-not-ready = `{ $pod }` đã không sẵn sàng vì một lý do không được mô phỏng. Nó giữ nguyên như vậy, còn pod thay thế được giả định là sẽ sẵn sàng.
caveat-scheduler = Scheduler `{ $scheduler }` không được mô phỏng. Giả định rằng nó xếp pod giống scheduler mặc định.
caveat-resize = Việc đổi kích thước tại chỗ không được mô phỏng. Pod giữ các request có từ lúc được tạo.
caveat-was-resizing = `{ $pod }` đang được đổi kích thước tại chỗ, điều không được mô phỏng. Nó được tính theo các request trong spec.
caveat-pod-security = Pod Security không được mô phỏng. Namespace `{ $namespace }` bắt buộc mức `{ $level }`, nên cluster thật sẽ từ chối các pod mới không đáp ứng mức đó.
caveat-autoscaler = Autoscaler giữ số replica trong giới hạn của nó.
caveat-autoscaler-bounds = Tải không được mô phỏng, nên autoscaler `{ $name }` chỉ giữ `{ $target }` trong khoảng { $least } đến { $most } replica.
caveat-autoscaler-idle = Tải không được mô phỏng, nên autoscaler `{ $name }` không làm gì ở đây. Trong cluster thật, nó cấp cho `{ $target }` từ { $least } đến { $most } replica.
caveat-failing-image = Image `{ $image }` đang bị lỗi trong { $kind } `{ $name }`. Giả định rằng các pod mới của nó cũng gặp lỗi đó.
caveat-run-times = Bản dump không cho biết Job chạy mất bao lâu. Các pod được nhập của Job chạy cho đến khi bị dừng, còn pod mới thành công sau 10 giây.
caveat-run-times-and-zones = Bản dump không cho biết Job chạy mất bao lâu. Các pod được nhập của Job chạy cho đến khi bị dừng, còn pod mới thành công sau 10 giây. Múi giờ không được mô phỏng, nên lịch được hiểu theo UTC.
caveat-noted = { $note }
caveat-full-dump = Để có bản dump đầy đủ, hãy chạy `{ $command }`.
caveat-lacks-owner = Bản dump thiếu { $kind } `{ $name }`, nên không có gì thay thế các pod của nó.
caveat-lacks-runtime-class = Bản dump thiếu RuntimeClass `{ $name }`. Giả định rằng nó tồn tại, và cấp cho pod mới những gì đã cấp cho các pod được nhập.
caveat-lacks-priority-class = Bản dump thiếu PriorityClass `{ $name }`. Giả định rằng nó có độ ưu tiên như các pod của nó.
caveat-lacks-storage-class = Bản dump thiếu StorageClass `{ $name }`. Giả định rằng nó tạo mỗi volume mới trong zone của pod đầu tiên dùng volume đó.
caveat-lacks-default-storage-class = Bản dump thiếu StorageClass mặc định. Giả định rằng nó tạo mỗi volume mới trong zone của pod đầu tiên dùng volume đó.
caveat-lacks-revision = Bản dump thiếu revision `{ $name }`. Giả định rằng nó chỉ khác revision mới nhất ở các container.
caveat-lacks-claim = Bản dump thiếu claim `{ $name }`. Giả định rằng mọi node đều truy cập được volume của nó.
caveat-lacks-claim-in-zone = Bản dump thiếu claim `{ $name }`. Giả định rằng volume của nó gắn với zone `{ $zone }`, nơi nó đang được dùng.
caveat-lacks-volume = Bản dump thiếu volume của claim `{ $name }`. Giả định rằng mọi node đều truy cập được nó.
caveat-lacks-volume-in-zone = Bản dump thiếu volume của claim `{ $name }`. Giả định rằng nó gắn với zone `{ $zone }`, nơi nó đang được dùng.
chip-eviction-now = trục xuất trong 1 giây nữa
chip-eviction-due = sẽ trục xuất lúc { $due }
chip-evicted-for-memory = Trục xuất do bộ nhớ
chip-evicted-for-disk = Trục xuất do ổ đĩa
chip-restarts = { $status }, { $count } lần khởi động lại
chip-no-node = không có node { $name }
chip-tolerates = chấp nhận vô hạn
chip-unready = Running, chưa sẵn sàng
chip-nominated = đề cử vào { $node }
chip-fits-nowhere = 0/{ $nodes } node phù hợp
chip-volumes = { $count } volume
chip-in-namespace = { $namespace } · { $status }
chip-with-volumes = { $status }; { $volumes }
chip-title = { $namespace }/{ $name }: { $facts }
chip-label = { $name } { $facts }
chip-seconds = { $count }s
chip-minutes = { $count }p
chip-hours = { $count }h
chip-days = { $count }ng
chip-years = năm
click-no-such-label = Không node nào có label `{ $key }={ $value }`.
click-has-taint = `{ $node }` đã có taint `{ $taint }`.
click-has-label = `{ $node }` đã có label `{ $label }`.
click-bad-node-name = Không thể đặt tên node là `{ $name }`. Hãy dùng chữ thường không dấu, chữ số, `-` và `.`, bắt đầu và kết thúc bằng chữ cái hoặc chữ số.
click-node-exists = Đã có node tên `{ $name }`. Hãy chọn tên khác.
click-nothing = Không có gì để thêm hay gỡ.
click-no-effect = `{ $text }` không kết thúc bằng effect. Hãy viết `key=value:Effect`, trong đó effect là NoSchedule, PreferNoSchedule hoặc NoExecute.
click-no-equals-sign = `{ $text }` không có dấu `=`. Hãy viết label theo dạng `key=value`.
click-bad-key = `{ $key }` không phải key hợp lệ. Hãy dùng tối đa 63 ký tự gồm chữ cái không dấu, chữ số, `-`, `_` và `.`, bắt đầu và kết thúc bằng chữ cái hoặc chữ số, sau tiền tố như `example.com/` nếu có.
click-bad-value = `{ $value }` không phải giá trị hợp lệ. Hãy dùng tối đa 63 ký tự gồm chữ cái không dấu, chữ số, `-`, `_` và `.`, bắt đầu và kết thúc bằng chữ cái hoặc chữ số.
click-evicts-now = { $pods } sẽ bị trục xuất ngay lập tức.
click-evicts-later = { $pods } sẽ bị trục xuất sau { $seconds } giây, lúc { $clock }.
click-evicts-nothing = Sẽ không có pod nào bị trục xuất.
clock-times-faster = { $speed }×
clock-with-key = { $name } ({ $key })
clock-one-second = +1 s
clock-next-event = Sự kiện sau
clock-previous-event = Sự kiện trước
clock-clock = Đồng hồ
clock-zoom-out = Thu nhỏ
clock-zoom-in = Phóng to
clock-timeline = Dòng thời gian
clock-pause = Tạm dừng
clock-play = Phát
clock-time = Thời gian
clock-speed = Tốc độ
clock-skip-ahead = Tua tới
clock-interrupt = Ngắt
clock-blocked-commands = Lệnh đang chờ
cronjob-next = `{ $subject }` khởi chạy Job tiếp theo lúc { $time }, theo lịch `{ $schedule }`.
cronjob-never = `{ $subject }` không bao giờ khởi chạy Job, vì không ngày nào khớp với lịch `{ $schedule }`.
cronjob-suspended = `{ $subject }` đang tạm ngưng, nên không khởi chạy Job nào cho đến khi `suspend` là false.
cronjob-refused = `{ $subject }` không thể khởi chạy Job, vì API server từ chối tạo Job đó.
cronjob-forbidden = `{ $subject }` đã không chạy lúc { $time }, vì `concurrencyPolicy` là `Forbid` và Job `{ $job }` chưa xong.
cronjob-would-forbid = Nó không khởi chạy khi Job `{ $job }` còn chạy, vì `concurrencyPolicy` là `Forbid`.
cronjob-too-late = Nó đã bỏ qua lần chạy lúc { $time }, vì không kịp bắt đầu trong `startingDeadlineSeconds` là { $seconds }.
cronjob-piles-up = Nó có { $count } Job chưa xong. Với `concurrencyPolicy: Allow`, nó vẫn khởi chạy Job mới.
cronjob-latest = Job mới nhất của `{ $subject }` đang gặp vấn đề. { $job }
daemonset-well = `{ $subject }` có pod sẵn sàng trên { $ready }/{ $nodes } node.
daemonset-nowhere = { $nodes ->
    [0] `{ $subject }` không có pod, vì cluster không có node nào.
    [1] `{ $subject }` không tạo pod nào, vì nó bỏ qua node duy nhất.
   *[other] `{ $subject }` không tạo pod nào, vì nó bỏ qua cả { $nodes } node.
}
daemonset-short = `{ $subject }` sẵn sàng trên { $ready } trong { $wanted } node mong muốn. { $pods }
daemonset-outdated = { $count } pod dùng template cũ.
daemonset-updating = { $is_stalled ->
    [yes] Rollout đã cập nhật { $updated }/{ $wanted }. Mỗi pod chưa sẵn sàng đều tính vào `maxUnavailable`, và có thể cản trở số còn lại.
   *[no] Rollout đã cập nhật { $updated }/{ $wanted }.
}
daemonset-no-reserved-room = Node không giữ chỗ cho DaemonSet. Pod của nó có độ ưu tiên { $priority }, và chỉ chiếm được chỗ của pod có độ ưu tiên thấp hơn.
daemonset-skips-tainted = Nó bỏ qua { $nodes }, vì không chấp nhận taint `{ $taint }` ở đó.
daemonset-skips-unselected = { $count ->
    [1] Nó bỏ qua `{ $first }`, vì không chọn node này. { $reason }
   *[other] Nó bỏ qua { $nodes }, vì không chọn các node này. Lấy `{ $first }` làm ví dụ. { $reason }
}
daemonset-node-name = Template của nó đặt `nodeName` là `{ $node }`.
daemonset-class-selector = RuntimeClass `{ $class }` thêm selector { $selector }, mà DaemonSet không đọc selector này khi chọn node. Vì vậy pod dành cho { $nodes } kẹt ở Pending.
daemonset-class-tolerations = { $nodes } không nhận được pod. Chỉ RuntimeClass `{ $class }` chấp nhận taint ở đó, mà DaemonSet không đọc các toleration ấy.
download-engine-mismatch = Trang và bộ mô phỏng thuộc hai bản phát hành khác nhau. Hãy tải lại trang.
download-engine-stopped = Bộ mô phỏng đã dừng ({ $detail }).
download-editor-offline = Không tải được trình soạn thảo. Hãy kiểm tra kết nối rồi tải lại trang.
download-engine-offline = Không tải được script của bộ mô phỏng. Hãy kiểm tra kết nối.
download-offline = Không tải được { $file }. Hãy kiểm tra kết nối.
download-lesson-status = Máy chủ trả về { $status } cho { $file }. Hãy kiểm tra xem tệp có ở đó không.
download-site-status = Máy chủ trả về { $status } cho { $file }. Hãy kiểm tra xem toàn bộ trang web đã được tải lên chưa.
download-not-wasm = Không nạp được { $file } dưới dạng WebAssembly. Hãy kiểm tra rằng máy chủ gửi nguyên vẹn các tệp .wasm, và content security policy của nó cho phép 'wasm-unsafe-eval'. Trình duyệt báo: { $detail }
download-not-utf8 = Không đọc được { $file }: tệp không phải UTF-8. Hãy lưu tệp dưới dạng UTF-8.
download-file-too-large = { $file } vượt quá giới hạn { $limit } MiB mỗi tệp của trang. Hãy tách tệp, hoặc dùng dòng lệnh schedlab.
download-dump-too-large = { $file } vượt quá giới hạn { $limit } MiB cho một bản dump của trang. Hãy dùng dòng lệnh schedlab, hoặc tạo bản dump với ít namespace hơn.
download-file-unreadable = Không đọc được { $file }. Nếu đó là thư mục, hãy chọn các tệp bên trong.
download-module-mismatch = Một phần của trang này thuộc bản phát hành khác. Hãy tải lại trang.
drain-clear = { $count ->
    [0] Không có gì cản việc drain `{ $node }`. Node không có pod nào cần trục xuất.
   *[other] Việc drain `{ $node }` sẽ trục xuất { $count } pod, và kết thúc sau khoảng { $seconds } giây.
}
drain-blocked = Việc drain `{ $node }` sẽ không kết thúc, vì { $count } pod sẽ ở lại: { $pods }.
drain-harms = Việc drain `{ $node }` sẽ kết thúc, nhưng { $count } workload sẽ không chuyển sang node khác.
drain-too-large = Việc drain `{ $node }` quá nặng để thử ở đây. Hãy chạy lệnh để xem kết quả.
drain-budget-runs-out = `{ $budget }` cho phép lần trục xuất đầu tiên. Sau đó không pod thay thế nào sẵn sàng, nên nó không cho `{ $pod }` rời đi.
drain-node-cannot-confirm = Node không thể xác nhận các pod đã dừng, nên chúng kẹt ở `Terminating` và drain phải chờ.
drain-finalizers = Pod `{ $pod }` có finalizer, nên nó ở lại cho đến khi chúng được gỡ.
drain-slow-stop = Pod `{ $pod }` mất hơn mười phút để dừng.
drain-comes-back = { $is_pinned ->
    [yes] Pod mới của `{ $workload }` sẽ quay lại node này, vì template của nó đặt `nodeName`.
   *[no] Pod mới của `{ $workload }` sẽ quay lại node này, vì nó chấp nhận taint `node.kubernetes.io/unschedulable` của cordon.
}
drain-fits-nowhere = Pod mới của `{ $workload }` sẽ kẹt ở Pending. Node khác gần đạt nhất là `{ $node }`. { $reason }
drain-no-other-node = Pod mới của `{ $workload }` sẽ kẹt ở Pending, vì không node nào khác nhận được nó.
drain-replacement-refused = API server sẽ từ chối pod mới của `{ $workload }`: { $answer }
drain-fails-job = `{ $workload }` sẽ thất bại, vì pod bị trục xuất được tính vào `backoffLimit` của nó.
drain-brief-outage = `{ $workload }` không có pod sẵn sàng trên node khác, nên có thể gián đoạn cho đến khi pod thay thế sẵn sàng.
drain-needs-force = kubectl từ chối nếu thiếu `--force`, vì { $pods } không có controller. Sẽ không có pod thay thế.
drain-needs-empty-dir = kubectl từ chối nếu thiếu `--delete-emptydir-data`, vì { $pods } sẽ mất dữ liệu trong `emptyDir`.
drain-needs-ignore-daemonsets = kubectl từ chối nếu thiếu `--ignore-daemonsets`, vì có { $count } pod thuộc DaemonSet. Pod của DaemonSet sẽ ở lại.
drain-static-pods = Drain vẫn để static pod { $pods } chạy.
drain-needs-flags = { $count ->
    [0] Việc drain `{ $node }` không có pod nào cần trục xuất, nhưng kubectl chỉ bắt đầu với lệnh `{ $command }`.
   *[other] Việc drain `{ $node }` sẽ trục xuất { $count } pod trong khoảng { $seconds } giây, nhưng kubectl chỉ bắt đầu với lệnh `{ $command }`.
}
drill-no-autoscaler = Giả định không có autoscaler: node đã mất không bao giờ trở lại, và không node nào được thêm vào.
drill-settled = Các pod vẫn đang thay đổi, nên sự cố bắt đầu sau đó { $seconds } giây, khi cluster đã ổn định.
drill-no-workloads = Cluster không có workload nào, nên sự cố không ảnh hưởng đến workload nào.
drill-label-unused = Không node nào có label `{ $label }`, nên mỗi lần chỉ mất một node.
drill-label-missing = Node { $nodes } không có label `{ $label }`, nên không bị mất cùng nhóm nào.
drill-already-down = Node { $nodes } đã sập sẵn, nên không thử sự cố nào trên đó.
drill-control-plane = Giả định control plane vẫn hoạt động, kể cả khi mất chính các node của nó.
drill-already-short = { $workloads } đã thiếu pod sẵn sàng từ trước sự cố. Kết quả được đánh giá theo số pod hiện có.
drill-restless = { $workloads } liên tục mất pod dù không có sự cố. Workload như vậy chỉ có một hàng kết quả nếu nó cản drain.
drill-all-on-lost-node = { $count ->
    [1] Nó chỉ có một pod sẵn sàng, và pod đó nằm trên node bị mất.
   *[other] Cả { $count } pod sẵn sàng của nó đều nằm trên node bị mất.
}
drill-all-in-lost-group = { $count ->
    [1] Nó chỉ có một pod sẵn sàng, và pod đó nằm trên một trong các node bị mất.
   *[other] Cả { $count } pod sẵn sàng của nó đều nằm trên các node bị mất.
}
drill-some-on-lost-node = { $lost } trong { $count } pod sẵn sàng của nó nằm trên node bị mất.
drill-some-in-lost-group = { $lost } trong { $count } pod sẵn sàng của nó nằm trên các node bị mất.
drill-only-pod-evicted = Nó chỉ có một pod sẵn sàng, mà drain trục xuất pod trước khi pod thay thế sẵn sàng.
drill-some-evicted = Drain lấy đi { $lost } trong { $count } pod sẵn sàng của nó trước khi có pod thay thế sẵn sàng.
drill-all-evicted = { $budgeted ->
    [yes] Drain lấy đi cả { $count } pod sẵn sàng của nó trước khi có pod thay thế sẵn sàng, và disruption budget của nó cho phép điều đó.
   *[no] Drain lấy đi cả { $count } pod sẵn sàng của nó trước khi có pod thay thế sẵn sàng, vì nó không có disruption budget.
}
drill-preempted = Pod của nó trên `{ $node }` bị chiếm chỗ để nhường cho `{ $by }`.
drill-pod-lost = Nó mất pod trên `{ $node }`.
drill-was-short = Có { $count } pod khác không sẵn sàng từ trước sự cố.
drill-toleration = Kubernetes mất khoảng 50 giây để phát hiện node chết, sau đó toleration của pod giữ nó ở đó thêm { $seconds } giây.
drill-replacement-waits = Pod thay thế phải chờ.
drill-no-node-for-pod = Không node nào nhận được pod mới của nó.
drill-pod-stranded = Không thể gỡ pod `{ $pod }` của nó khỏi node đã chết.
drill-bare-pod = Nó không có controller, nên không có gì thay thế nó.
drill-every-node-down = Không còn node nào, và Kubernetes không trục xuất gì khi mọi node đều sập.
drill-zone-mostly-down = Phần lớn zone đã sập và zone có không quá 50 node, nên Kubernetes ngừng trục xuất pod ở đó.
drill-drain-refuses = Sẽ không có gì thay thế `{ $pod }`, nên lệnh drain `{ $node }` từ chối chạy và không trục xuất pod nào. Với `--force`, pod sẽ mất vĩnh viễn.
drill-pod-never-goes = Việc drain `{ $node }` chờ `{ $pod }`, mà pod này không bao giờ rời đi.
drill-budget-refuses = Budget `{ $budget }` từ chối việc trục xuất khỏi `{ $node }`: nó cần { $needed } pod khỏe mạnh và đang có { $healthy }.
drill-several-budgets = Các budget { $budgets } đều áp dụng cho `{ $pod }`, và Kubernetes không bao giờ trục xuất pod có nhiều hơn một budget.
drill-fix-replicas = Scale `{ $workload }` lên { $count } replica.
drill-fix-spread = Phân bố các pod của `{ $workload }` theo `{ $label }`.
drill-fix-honor-taints = Cho ràng buộc phân bố của `{ $workload }` bỏ qua node đã chết và đã cordon, bằng `nodeTaintsPolicy: Honor`.
drill-fix-soft-spread = Đổi ràng buộc phân bố của `{ $workload }` thành ưu tiên, bằng `ScheduleAnyway`.
drill-fix-new-budget = Thêm cho `{ $workload }` một disruption budget cho phép mỗi lần một pod rời đi.
drill-fix-budget = Sửa budget `{ $budget }` để cho phép mỗi lần một pod rời đi.
drill-fix-unhealthy-may-go = Để budget `{ $budget }` luôn cho phép trục xuất các pod không sẵn sàng.
drill-fix-out-of-service = Sau khi mất node, hãy chắc chắn máy đã tắt, rồi đánh dấu node là out-of-service.
drill-fix-nodes = Thêm { $count } node giống `{ $node }`.
dump-more-disagreements = … và { $count } mục khác
dump-agrees = Đã so sánh { $pods } pod với quyết định của bộ mô phỏng: kết quả khớp.
dump-disagrees = Đã so sánh { $pods } pod với quyết định của bộ mô phỏng. Có khác biệt ở đây:
dump-unchecked = Cluster lớn, nên { $unchecked } pod đã xếp chỗ không được đối chiếu với node của chúng.
dump-caveats = Được giả định, hoặc không được mô phỏng:
dump-nearest-release = Bản dump đến từ Kubernetes { $own }, vốn không được mô phỏng, nên bản phát hành gần nhất được dùng: { $used }.
dump-other-release = Bản dump đến từ Kubernetes { $own }, nhưng được mô phỏng trên { $used }. Để thay đổi, hãy mở đầu bằng `lab use kubernetes { $nearest }`.
dump-kept = Chỉ giữ lại những gì việc lập lịch cần: tên, label, image, tài nguyên, quy tắc xếp chỗ và trạng thái.
dump-dropped = Secret, giá trị biến môi trường, dòng lệnh, địa chỉ và các annotation khác bị loại bỏ.
dump-read = Đã đọc { $count } đối tượng ({ $kinds }).
dump-left-out = Đã bỏ qua { $count } đối tượng ({ $kinds }).
dump-warnings = Cảnh báo:
dump-gist-disagrees-and-assumes = Bộ mô phỏng khác cluster thật ở vài chỗ, và một số điều được giả định.
dump-gist-disagrees = Bộ mô phỏng khác cluster thật ở vài chỗ.
dump-gist-assumes = Một số điều được giả định, hoặc không được mô phỏng.
dump-gist-agrees = Bước kiểm tra khi nhập không thấy khác biệt nào.
dump-runs-default-release = Nó chạy Kubernetes { $release }, vì các node không nêu bản phát hành.
dump-runs-own-release = Nó chạy Kubernetes { $release }, giống các node của nó.
dump-runs-release = Nó chạy Kubernetes { $release }.
dump-imported = Đã nhập, không kèm Secret hay giá trị biến môi trường.
dump-warning = Cảnh báo: { $problem }
dump-instructions = Chạy lệnh này trên cluster của bạn, rồi chọn, thả hoặc dán kết quả:
dump-privacy = Dữ liệu chỉ nằm trong trình duyệt này. Chỉ những gì việc lập lịch cần được giữ lại: không có Secret, giá trị biến môi trường hay dòng lệnh. Kịch bản hiện tại của bạn vẫn còn trong Công việc trước.
dump-reading = Đang đọc { $file }…
dump-importing = Đang nhập { $file }…
dump-empty = trong đó không có node, pod hay workload nào. Hãy tạo bản dump bằng `{ $command }`
dump-cut-off = nó bị cắt ở dòng { $line }. Hãy tạo lại bản dump, hoặc sao chép toàn bộ
dump-not-a-list = tài liệu ở dòng { $line } có `items`, nhưng kind của nó không phải là `List`
dump-object-too-large = đối tượng ở dòng { $line } không kết thúc trong { $limit } MiB, giới hạn cho một đối tượng
dump-too-much-kept = phần cần cho việc lập lịch vượt quá giới hạn { $limit } MiB. Hãy tạo bản dump với ít namespace hơn
dump-newer-packing = nó được đóng gói bởi một bản schedlab mới hơn. Hãy mở bằng bản đó
dump-damaged-packing = dòng { $line } của bản dump đóng gói này bị hỏng. Hãy nhập lại bản dump gốc của cluster
editor-is-dump = Đây là bản dump của một cluster thật. Hãy nhập nó để xem đúng hiện trạng cluster đó. Áp dụng nó sẽ tạo mới mọi thứ, và đưa các Secret của nó vào script của bạn.
editor-too-large-to-check = Tệp này vượt quá { $limit } MiB, nên được kiểm tra khi áp dụng chứ không phải trong lúc gõ.
editor-needs-replacing = Cluster có một phiên bản khác của đối tượng này, và các trường khác nhau không thể sửa tại chỗ.
editor-fits = Phù hợp { $feasible }/{ $nodes } node
editor-hover = `{ $field }` { $meaning }
editor-placeholder = Gõ hoặc dán YAML vào đây, hoặc chọn mẫu bằng +
editor-drops-changes = Kịch bản đã thay đổi ở những dòng bạn cũng sửa. Chạy script này sẽ bỏ các thay đổi đó.
editor-drops-these-changes = Kịch bản đã thay đổi ở những dòng bạn cũng sửa. Chạy script này sẽ bỏ các thay đổi đó, chẳng hạn { $lines }.
editor-apply-hint = Ghi tệp này và áp dụng tại thời điểm này
editor-replay-hint = Ghi lại tệp này tại lần ghi gần nhất, rồi phát lại đến thời điểm này
editor-edited = đã sửa
editor-edited-hint = Đã sửa, chưa áp dụng
editor-file-line = { $file } dòng { $line }
editor-line-column = Dòng { $line }, cột { $column }
editor-yaml-editor = Trình soạn thảo YAML
editor-script-editor = Trình soạn thảo script
editor-pod-yaml = YAML của pod
editor-files = Tệp
editor-new-file = Tệp mới
editor-file-actions = Thao tác với tệp
editor-apply-now = Áp dụng ngay
editor-replay-with-this-edit = Phát lại với bản sửa
embed-editor = Soạn thảo
embed-iframe-advice = Dùng được trên mọi trang cho phép iframe. Chiều cao cố định, vừa với bản xem trước này.
embed-element-advice = Tự chỉnh kích thước, theo giao diện của trang, và giữ script dễ đọc trong mã nguồn của bạn.
embed-markdown-advice = Dành cho README hoặc ticket, nơi không nhúng được gì.
embed-not-copied = Trình duyệt không cho phép sao chép. Hãy chọn đoạn mã rồi sao chép.
embed-frame-title = Kịch bản lập lịch Kubernetes
embed-link-text = Mở kịch bản này trong schedlab
embed-automatic = Tự động
embed-light = Sáng
embed-dark = Tối
embed-start-at-zero = Bắt đầu từ 0:00
embed-play-at-once = Phát ngay
embed-read-only = Chỉ đọc
embed-panels = Các khung
embed-theme = Giao diện
embed-behaviour = Hành vi
embed-iframe = Iframe
embed-element = Phần tử
embed-markdown-link = Liên kết Markdown
embed-copied = Đã sao chép.
embed-embed-as = Nhúng dạng
embed-code-to-paste = Mã để dán
embed-copy-code = Sao chép mã
embed-preview = Xem trước
embed-preview-of-embed = Xem trước bản nhúng
expect-both = { $first }; { $second }
expect-unknown-kind = cluster không có kind { $kind }
expect-missing = không có { $kind } { $name }
expect-none-selected = không có { $kind } nào được chọn
expect-selected = { $count } { $kinds } được chọn
expect-passing = { $count }/{ $total } { $kinds } đạt
expect-no-domain = không node nào có label { $label }
expect-domain = { $label }={ $value } có { $count }
expect-exists = { $name } tồn tại
expect-state = { $name } đang { $state }
expect-state-on-node = { $name } đang { $state } trên { $node }
expect-not-ready = { $name } chưa sẵn sàng
expect-eviction = { $name } sẽ bị trục xuất lúc { $time }
expect-cordoned = { $name } đã bị cordon
expect-no-taint = { $name } không có taint
expect-taints = { $name } có taint { $taints }
expect-replicas = { $name } cần { $wanted } và có { $existing }, { $updated } đã cập nhật và { $ready } sẵn sàng
expect-labels = { $name } có các label [{ $labels }]
expect-condition = { $name } có { $condition }={ $status }
expect-no-condition = { $name } không có condition { $condition }
expect-node-cut-off = { $node } mất kết nối
expect-node-gone = node { $node } không còn tồn tại
expect-replicas-cut-off = { $name } có { $count } pod sẵn sàng trên node đã mất kết nối hoặc không còn
expect-field = { $path } của { $name } là { $found }
expect-field-differs = { $path } của { $name } là { $found }, trong khi phải là { $wanted }
expect-no-field = { $name } không có { $path }
expect-field-error = không đọc được { $path } từ { $name }: { $error }
expect-waits-to-hold = Kỳ vọng phải được thỏa mãn chậm nhất lúc { $time }: { $found }.
expect-waits-while-holding = Kỳ vọng đang được thỏa mãn, và phải duy trì đến { $time }: { $found }.
expect-only-cut-off = Lúc { $time }, `--ready` chỉ đạt nhờ tính cả pod trên node đã mất kết nối hoặc không còn. Kubernetes vẫn hiển thị chúng là Ready, nhưng chúng không phục vụ ai. Hãy dùng `--serving` để tính chúng là đã ngừng.

fate-will-be-evicted = `{ $pod }` sẽ bị trục xuất lúc { $at }.
fate-evicted = `{ $pod }` đã bị trục xuất khỏi `{ $node }` lúc { $at }.
fate-timer = { $landed ->
    [yes] { $event } Nó gặp taint `{ $taint }` khi lên node lúc { $at }, và toleration cho nó { $seconds } giây.
   *[no] { $event } Nó gặp taint `{ $taint }` lúc { $at }, và toleration cho nó { $seconds } giây.
}
fate-timer-default = { $landed ->
    [yes] { $event } Nó gặp taint `{ $taint }` khi lên node lúc { $at }, và toleration cho nó { $seconds } giây, mức mặc định Kubernetes cấp cho pod.
   *[no] { $event } Nó gặp taint `{ $taint }` lúc { $at }, và toleration cho nó { $seconds } giây, mức mặc định Kubernetes cấp cho pod.
}
fate-timer-untolerated = { $landed ->
    [yes] { $event } Nó gặp taint `{ $taint }` khi lên node lúc { $at }, và không toleration nào khớp.
   *[no] { $event } Nó gặp taint `{ $taint }` lúc { $at }, và không toleration nào khớp.
}
fate-countdown-unmoved = Các toleration của nó hiện cho phép { $seconds } giây, nhưng Kubernetes không thay đổi bộ đếm ngược đang chạy.
fate-first-toleration-decides = `{ $later }` cũng khớp, nhưng không bao giờ được đọc. Mục khớp đầu tiên trong danh sách quyết định, và đó là `{ $first }`.
fate-scheduler-ignores-seconds = Scheduler bỏ qua `tolerationSeconds`, nên có thể lại xếp một pod như vậy lên node đó.
fate-stays = `{ $pod }` ở lại `{ $node }`: nó chấp nhận `{ $taint }` vô thời hạn.
fate-preempted = `{ $pod }` bị scheduler lấy chỗ lúc { $at }, để nhường chỗ trên `{ $node }` cho `{ $by }`, pod có độ ưu tiên { $priority } so với { $own } của nó.
fate-deleted = `{ $pod }` bị một lệnh xóa lúc { $at }.
fate-eviction-api = `{ $pod }` bị trục xuất khỏi `{ $node }` lúc { $at } qua Eviction API, như cách `kubectl drain` làm.
fate-surplus = `{ $pod }` bị { $kind } `{ $owner }` của nó xóa lúc { $at }, vì có nhiều pod hơn mong muốn.
fate-outdated = `{ $pod }` bị { $kind } `{ $owner }` của nó xóa lúc { $at }, để nhường chỗ cho template mới hơn.
fate-misplaced = `{ $pod }` bị { $kind } `{ $owner }` của nó xóa lúc { $at }, vì node không còn khớp selector hoặc có taint NoExecute mà pod không chấp nhận.
fate-failed = `{ $pod }` đã dừng, nên { $kind } `{ $owner }` của nó xóa nó lúc { $at }.
fate-job-stopped = `{ $pod }` bị xóa lúc { $at } vì { $kind } `{ $owner }` của nó đã thất bại.
fate-owner-deleted = `{ $pod }` bị bộ thu gom rác xóa lúc { $at }, vì { $kind } `{ $owner }` của nó đã bị xóa.
fate-namespace-deleted = `{ $pod }` bị xóa lúc { $at }, cùng với namespace của nó.
fate-node-deleted = `{ $pod }` bị bộ thu gom pod gỡ bỏ lúc { $at }, vì không có node `{ $node }`.
fate-out-of-service = `{ $pod }` bị bộ thu gom pod gỡ bỏ lúc { $at }, vì `{ $node }` đang out-of-service.
fate-manifest-removed = `{ $pod }` bị dừng lúc { $at }, vì tệp của nó trên `{ $node }` đã bị xóa hoặc thay đổi.
fate-too-many-finished = `{ $pod }` bị bộ thu gom pod gỡ bỏ lúc { $at }, vì bộ này chỉ giữ một số lượng pod đã xong nhất định.
fate-waits-for-finalizers = Nó ở lại cho đến khi các finalizer được gỡ.
fate-shutting-down = Nó đang tắt, và giữ chỗ trên `{ $node }` cho đến khi dừng hẳn.
fate-stop-unconfirmed = Nó kẹt ở Terminating, vì `{ $node }` không thể xác nhận nó đã dừng. Tình trạng này kết thúc khi node trở lại, bị xóa hoặc được gắn taint out-of-service.
fate-waits-for-collector = Không có node `{ $node }` để dừng nó, nên nó chờ bộ thu gom pod.
fate-finished = `{ $pod }` đã xong việc lúc { $at }, và không giữ tài nguyên nào.
fate-node-cut-off = `{ $node }` mất kết nối, nên control plane không biết `{ $pod }` có đang chạy không.
fate-replaced = Nó được thay bằng `{ $pod }`, trên `{ $node }`.
fate-replaced-by-pending = Nó được thay bằng `{ $pod }`, pod này chưa có node.
fate-not-replaced = Không controller nào sở hữu nó, nên không có gì thay thế nó.
filter-counts-nominated = { $reason } Kết quả này tính cả { $pods }, đã được đề cử vào node này.
filter-no-node-examined = Không node nào được xét: { $refusal }.
filter-without-pre-filter = `{ $plugin }` bị lỗi, vì profile chạy bộ lọc của nó mà không có `preFilter`.
filter-named-elsewhere = `nodeName` đưa pod đến `{ $node }`.
filter-cordoned = Node đã bị cordon.
filter-taint = Không có toleration cho `{ $taint }`.
filter-taint-key-case = Không có toleration cho `{ $taint }`: pod chấp nhận key `{ $key }`, và có phân biệt chữ hoa, chữ thường.
filter-taint-empty-value = Không có toleration cho `{ $taint }`: pod chỉ chấp nhận `{ $key }` với giá trị rỗng.
filter-taint-other-value = Không có toleration cho `{ $taint }`: pod chấp nhận `{ $key }={ $value }`, là một giá trị khác.
filter-taint-out-of-range = { $above ->
    [yes] Không có toleration cho `{ $taint }`: pod chỉ chấp nhận `{ $key }` với giá trị lớn hơn { $value }.
   *[no] Không có toleration cho `{ $taint }`: pod chỉ chấp nhận `{ $key }` với giá trị nhỏ hơn { $value }.
}
filter-taint-no-number = { $above ->
    [yes] Không có toleration cho `{ $taint }`: pod chỉ chấp nhận `{ $key }` với giá trị lớn hơn { $value }, mà giá trị của taint không phải số nguyên thuần.
   *[no] Không có toleration cho `{ $taint }`: pod chỉ chấp nhận `{ $key }` với giá trị nhỏ hơn { $value }, mà giá trị của taint không phải số nguyên thuần.
}
filter-taint-other-effect = Không có toleration cho `{ $taint }`: pod chỉ chấp nhận `{ $key }` với effect `{ $effect }`.
filter-taint-any-key-other-effect = Không có toleration cho `{ $taint }`: pod chấp nhận mọi key nhưng chỉ với effect `{ $effect }`.
filter-selector-other-value = `nodeSelector` yêu cầu `{ $key }={ $value }`, mà node có `{ $key }={ $found }`.
filter-selector-no-label = `nodeSelector` yêu cầu `{ $key }={ $value }`, mà node không có label `{ $key }`.
filter-affinity-alternative = Phương án { $number }/{ $count }: { $reason }
filter-affinity-names-other = Node affinity ràng buộc pod với { $nodes } theo tên.
filter-affinity-no-terms = { $added ->
    [yes] `addedAffinity` của profile không có term nào, nên không khớp node nào.
   *[no] Node affinity không có term nào, nên không khớp node nào.
}
filter-affinity-empty-term = { $added ->
    [yes] `addedAffinity` của profile có một term rỗng, term này không khớp node nào.
   *[no] Node affinity có một term rỗng, term này không khớp node nào.
}
filter-affinity-faulty-term = { $added ->
    [yes] `addedAffinity` của profile có một term chứa giá trị sai, term này không khớp node nào.
   *[no] Node affinity có một term chứa giá trị sai, term này không khớp node nào.
}
filter-affinity-other-name = { $added ->
    [yes] `addedAffinity` của profile yêu cầu `{ $rule }`, mà node có tên `{ $node }`.
   *[no] Node affinity yêu cầu `{ $rule }`, mà node có tên `{ $node }`.
}
filter-affinity-other-value = { $added ->
    [yes] `addedAffinity` của profile yêu cầu `{ $rule }`, mà node có `{ $key }={ $found }`.
   *[no] Node affinity yêu cầu `{ $rule }`, mà node có `{ $key }={ $found }`.
}
filter-affinity-no-label = { $added ->
    [yes] `addedAffinity` của profile yêu cầu `{ $rule }`, mà node không có label `{ $key }`.
   *[no] Node affinity yêu cầu `{ $rule }`, mà node không có label `{ $key }`.
}
filter-too-many-pods = Node đã đầy: đang chứa { $used } trên tối đa { $most } pod.
filter-resource-absent = Pod yêu cầu { $wanted }, mà node không có tài nguyên này.
filter-node-too-small = Pod yêu cầu { $wanted }, mà cả node chỉ có { $whole }.
filter-resource-in-use = Pod yêu cầu { $wanted }, mà node còn trống { $free } trên tổng { $whole }.
filter-host-port = Host port { $port }/{ $protocol } đã bị `{ $pod }` chiếm.
filter-place-node = trên node này
filter-place-domain = trong `{ $key }={ $value }`
filter-pod-affinity-no-label = Pod affinity nhóm các node theo `{ $key }`, mà node không có label đó.
filter-pod-affinity = { $count ->
    [1] Pod affinity cần một pod thuộc namespace `{ $namespace }` có { $selectors } { $place }, mà không có pod nào như vậy.
   *[other] Pod affinity cần một pod thuộc namespace `{ $namespace }` có đồng thời { $selectors } { $place }, mà không có pod nào như vậy.
}
filter-pod-affinity-namespaces = { $count ->
    [1] Pod affinity cần một pod thuộc các namespace đã nêu có { $selectors } { $place }, mà không có pod nào như vậy.
   *[other] Pod affinity cần một pod thuộc các namespace đã nêu có đồng thời { $selectors } { $place }, mà không có pod nào như vậy.
}
filter-anti-affinity = Anti-affinity buộc nó tránh các pod có `{ $selector }`, mà `{ $pod }` đang ở { $place }.
filter-anti-affinity-unnamed = Anti-affinity buộc nó tránh các pod có `{ $selector }`, mà có một pod như vậy ở { $place }.
filter-anti-affinity-of-other = `{ $pod }` đang ở { $place }, và anti-affinity của chính pod đó chặn các pod có `{ $selector }`.
filter-spread-no-label = Pod phân bố theo `{ $key }`, mà node không có label đó.
filter-spread-count = `{ $domain }` có { $count }
filter-spread-skew = Xếp nó vào `{ $domain }` sẽ khiến độ lệch theo `{ $key }` thành { $skew }, mà `maxSkew` là { $max }. Trong số các pod có `{ $selector }`, { $counts }.
filter-spread-too-few-domains = Xếp nó vào `{ $domain }` sẽ khiến độ lệch theo `{ $key }` thành { $skew }, mà `maxSkew` là { $max }. Trong số các pod có `{ $selector }`, { $counts }. `minDomains` là { $min_domains }, nên miền còn thiếu được tính là có 0.
filter-spread-by-profile = { $reason } Quy tắc đó thuộc `defaultConstraints` của profile.
filter-disk-taken = Ổ đĩa `{ $disk }` không thể dùng chung trên một node, và `{ $pod }` đang giữ nó.
filter-claim-taken = Claim `{ $claim }` là `ReadWriteOncePod`, và `{ $pod }` đang giữ nó.
filter-claim-driver-missing = Claim `{ $claim }` cần driver `{ $driver }`, mà node không có.
filter-disk-driver-missing = Một ổ đĩa cần driver `{ $driver }`, mà node không có.
filter-claim-attach-limit = Claim `{ $claim }` cần driver `{ $driver }`, vốn chỉ gắn tối đa { $limit } volume vào node này: node đã có { $used }, và pod thêm { $added }.
filter-disk-attach-limit = Một ổ đĩa cần driver `{ $driver }`, vốn chỉ gắn tối đa { $limit } volume vào node này: node đã có { $used }, và pod thêm { $added }.
filter-volume-affinity = Claim `{ $claim }` ràng buộc pod với { $place }, nơi có volume `{ $volume }` của nó. { $node }
filter-volume-zone = Claim `{ $claim }` ràng buộc pod với { $place }, nơi có volume `{ $volume }` của nó theo các label của volume. { $node }
filter-volume-made-elsewhere = Volume của claim `{ $claim }` đang được tạo cho `{ $node }`.
filter-no-free-volume = Claim `{ $claim }` không tìm thấy volume trống cỡ { $size } trên node này, và class `{ $class }` không tạo volume.
filter-no-suitable-volume = Claim `{ $claim }` không tìm thấy volume trống cỡ { $size } trên node này, và class `{ $class }` không tạo volume. { $nearest }
filter-class-topology = Claim `{ $claim }` có class `{ $class }`, vốn chỉ tạo volume cho { $places }. { $node }
filter-class-topology-empty = Claim `{ $claim }` có class `{ $class }`, với `allowedTopologies` không khớp node nào.
filter-class-little-room = Claim `{ $claim }` cần { $size }, mà class `{ $class }` báo còn { $room } trên node này.
filter-class-no-room = Claim `{ $claim }` cần { $size }, mà class `{ $class }` báo không còn chỗ trên node này.
fit-more = Còn chỗ cho { $count } replica nữa của `{ $workload }`, tổng cộng là { $total }.
fit-more-pods = Còn chỗ cho { $count } pod nữa giống pod mà `{ $workload }` mô tả.
fit-none = Không còn chỗ cho pod nào nữa của `{ $workload }`.
fit-at-least = Còn chỗ cho ít nhất { $count } pod nữa của `{ $workload }`. Việc đếm dừng ở đó do giới hạn của bộ mô phỏng.
fit-short = `{ $workload }` vốn đã thiếu: { $count } pod của nó không có chỗ.
fit-resource = Hết `{ $resource }` trên { $count } node: { $nodes }.
fit-pod-slots = { $count } node đã chứa số pod tối đa: { $nodes }.
fit-host-ports = Host port mà pod cần đã bị chiếm trên { $count } node: { $nodes }.
fit-anti-affinity = Pod anti-affinity không cho thêm pod trên { $count } node: { $nodes }.
fit-volumes = Pod tiếp theo không thể có volume của nó trên { $count } node: { $nodes }.
fit-spread = Phân bố topology không cho thêm pod trên { $count } node: { $nodes }.
fit-closed = { $count } node không nhận pod do taint, cordon, label hoặc affinity: { $nodes }.
fit-quota = Hết quota: { $refusal }
fit-refused = API server từ chối pod tiếp theo: { $refusal }
fit-kubelet = Node `{ $node }` từ chối pod tiếp theo: { $refusal }
fit-no-kubelet = Pod chỉ định node `{ $node }`, mà node này mất kết nối hoặc không tồn tại.
fit-volume-not-made = Có node còn chỗ cho pod tiếp theo, nhưng volume của pod không được tạo.
fit-no-nodes = Cluster không có node nào.
fit-not-created = Controller không tạo pod tiếp theo.
fit-preemption = Có thể xếp thêm nếu chiếm chỗ của các pod có độ ưu tiên thấp hơn. Số này không được tính.
fit-owner = `{ $name }` thuộc `{ $workload }`, nên câu trả lời là cho workload đó.
fit-rollout = Một rollout chưa xong. Con số này tính cho template mới nhất, bên cạnh mọi pod hiện có.
fit-daemon-set = DaemonSet chạy một pod trên mỗi node, và không thể scale. Con số này chỉ cho biết còn bao nhiêu chỗ.
fit-ordered = StatefulSet này chỉ tạo pod khi mọi pod trước đó đã sẵn sàng.
fit-terminating = { $count } pod đang kết thúc. Chỗ của pod vẫn được tính là đang dùng cho đến khi pod biến mất.
fit-cut-off = { $count } trong số các pod mới sẽ lên node đã mất kết nối, và sẽ không khởi động ở đó.
form-memory-request-and-limit = Pod yêu cầu { $request }, và có limit là { $limit }.
form-memory-request = Pod yêu cầu { $request }, và không có limit.
form-memory-limit = Pod không yêu cầu bộ nhớ, và có limit là { $limit }.
form-memory-unbounded = Pod không yêu cầu bộ nhớ, và không có limit.
form-memory-format = Hãy viết theo dạng 512Mi hoặc 3Gi.
form-memory-room = Node của nó có { $allocatable } dành cho pod, và các pod khác dùng { $taken }. Khi thiếu bộ nhớ, kubelet trục xuất pod trong vòng 10 giây.
form-memory-title = Bộ nhớ { $pod } đang dùng
form-taint-title = Gắn taint cho { $node }
form-label-title = Gắn label cho { $node }
form-capacity-title = Dung lượng của { $node }
form-next-free-name = tên trống kế tiếp
form-optional = tùy chọn
form-control-plane-hint = kèm taint của nó
form-no-schedule-hint = Chặn pod mới
form-prefer-no-schedule-hint = Tránh, nhưng vẫn cho phép
form-no-execute-hint = Trục xuất cả pod đang chạy
form-cancel = Hủy
form-name = Tên
form-zone = Zone
form-labels = Label
form-control-plane = Control plane
form-add-node = Thêm node
form-key = Key
form-value = Giá trị
form-effect = Effect
form-save-taint = Lưu taint
form-add-taint = Thêm taint
form-save-label = Lưu label
form-add-label = Thêm label
form-another-resource = Tài nguyên khác
form-save-capacity = Lưu dung lượng
form-memory = Bộ nhớ
form-set-memory-use = Đặt mức dùng bộ nhớ
form-rename = Đổi tên
gate-clearing-nominated-node-name-after-binding = Việc bind một pod sẽ xóa `nominatedNodeName` của nó.
gate-deployment-replica-set-terminating-replicas = Deployment và ReplicaSet đếm các pod đang kết thúc của mình.
gate-match-label-keys-in-pod-topology-spread-selector-merge = API server ghi `matchLabelKeys` của ràng buộc phân bố vào selector của ràng buộc đó.
gate-max-unavailable-stateful-set = Rolling update của StatefulSet có thể dừng nhiều pod cùng lúc.
gate-mutable-pod-resources-for-suspended-jobs = Có thể sửa tài nguyên của Job đang tạm ngưng.
gate-mutable-scheduling-directives-for-suspended-jobs = Có thể sửa quy tắc xếp chỗ của Job đang tạm ngưng, kể cả khi nó đã từng chạy.
gate-nominated-node-name-for-expectation = Scheduler đề cử một node cho pod đang chờ được bind.
gate-pod-level-resources = Pod có thể yêu cầu tài nguyên ở cấp toàn pod.
gate-pod-topology-labels-admission = Pod đã bind nhận các label zone và region của node.
gate-taint-toleration-comparison-operators = Toleration có thể so sánh số, bằng `Gt` và `Lt`.
goal-in-trial = khi chạy thử `{ $command }`: { $found }
goal-never-finishes = một lệnh trong bước kiểm tra không bao giờ kết thúc
goal-too-busy = cluster quá lớn hoặc quá bận nên không kiểm tra xong được
goal-command-fails = `{ $command }` thất bại
goal-unreadable = không đọc được bước kiểm tra của bài học: { $problem }
goal-command-failed = `{ $command }` đã thất bại
group-example = Ví dụ, trên `{ $node }`: { $reason }
headline-and-more = { $reason } (và { $count } lý do khác)
headline-not-examined = Không xét
headline-taints-not-filtered = Được phép: `{ $key }` không được chấp nhận, nhưng profile này không lọc theo taint
headline-tolerated-for = Chấp nhận trong { $seconds } giây
headline-avoided = Được phép, nhưng bị tránh: `{ $key }` không được chấp nhận
headline-taints-not-scored = Phù hợp: `{ $key }` không được chấp nhận, nhưng profile này không chấm điểm theo taint
headline-fits = Phù hợp
headline-all-tolerated = Phù hợp: mọi taint đều được chấp nhận
headline-named = Được chỉ định bằng `nodeName`, nên bỏ qua scheduler
headline-skew = Độ lệch theo `{ $key }` sẽ là { $skew }, mà `maxSkew` là { $max }.
headline-no-volume = Claim `{ $claim }` không tìm thấy volume trống trên node này.
holder-terminating = `{ $pod }` đang tắt, và giữ chỗ cho đến khi biến mất.
holder-older-replica = `{ $pod }` đang cản đường, và là replica cũ của cùng { $kind } `{ $name }`. Rollout giữ nó cho đến khi có đủ pod mới, như pod này, sẵn sàng.
holder-older-replica-amount = `{ $pod }` giữ { $amount } ở đó, và là replica cũ của cùng { $kind } `{ $name }`. Rollout giữ nó cho đến khi có đủ pod mới, như pod này, sẵn sàng.
holder-replica = `{ $pod }` là replica khác của cùng { $kind } `{ $name }`, nên các replica đang cản nhau.
holder-replica-for-each-domain = `{ $pod }` là replica khác của cùng { $kind } `{ $name }`, nên mỗi replica cần một `{ $key }` riêng.
holder-workload = `{ $pod }` thuộc { $kind } `{ $name }`.
holder-daemons = Các DaemonSet chiếm { $amount } ở đó, cho { $pods }. Như vậy còn tối đa { $left }, kể cả trên node mới cùng loại.
holder-daemon-has-no-place = Kubernetes không giữ chỗ cho pod của DaemonSet, và các pod khác đã lấy chỗ trước. Nó cần độ ưu tiên cao hơn chúng để chiếm chỗ của một pod.
holder-places = Các suất trên `{ $node }` đã bị { $pods } chiếm. Mỗi pod chiếm một suất, dù không yêu cầu tài nguyên gì.
holder-requests = Trên `{ $node }`, tài nguyên này do { $shares } giữ. Scheduler tính lượng pod yêu cầu, không tính lượng pod thực dùng.
holder-share = `{ $pod }` ({ $amount })
imported-in-namespace = { $namespace }: { $sentence }
imported-makes-pods = { $kind } `{ $name }` tạo { $count } pod không có trong bản dump.
imported-deleted = `{ $pod }` bị xóa ngay lập tức. `lab why` cho biết ai xóa.
imported-placed = `{ $pod }` trước đó chưa có node, và được xếp lên `{ $node }`.
imported-not-started = `{ $pod }` trước đó chưa khởi động. Bộ mô phỏng khởi động nó khi nó có đủ volume.
imported-misplaced = `{ $pod }` đang ở `{ $node }` và vẫn ở lại, nhưng bây giờ sẽ không thể được lập lịch lên đó. { $reason }
imported-was-pending = `{ $pod }` đang Pending trong cluster thật. Bộ mô phỏng không thấy được toàn bộ lý do, nên pod vẫn Pending cho đến khi bị xóa.
imported-was-refused = { $volume ->
    [yes] `{ $pod }` đang Pending vì một volume trong cluster thật (scheduler ở đó báo: { $gist }). Bộ mô phỏng không thấy được toàn bộ lý do, nên pod vẫn Pending cho đến khi bị xóa.
   *[no] `{ $pod }` đang Pending trong cluster thật (scheduler ở đó báo: { $gist }). Bộ mô phỏng không thấy được toàn bộ lý do, nên pod vẫn Pending cho đến khi bị xóa.
}
inquiry-all-wrong = Tất cả vấn đề
inquiry-about-drain = Điều gì sẽ cản drain?
inquiry-close = Bỏ chọn
inquiry-related = Xem thêm
inquiry-as-of = Đây là kết quả lúc { $clock }. Hãy tạm dừng để cập nhật.
inquiry-catching-up = Đây là thông tin lúc { $clock }. Đang được cập nhật.
inquiry-copy = Sao chép
inquiry-copied = Đã chép
inquiry-copy-hint = Sao chép các dòng này để dán vào cuộc trò chuyện
inquiry-not-copied = Trình duyệt không cho trang sao chép. Hãy chọn các dòng và tự sao chép.
inquiry-fixes = Cách sửa
inquiry-try-fixes = Tìm cách sửa
inquiry-pause-for-fixes = Hãy tạm dừng đồng hồ để tìm cách sửa.
inquiry-trying-fixes = Đang thử các cách sửa trên bản sao của cluster…
inquiry-no-fix = Không tìm thấy cách sửa nào có hiệu quả trên bản sao của cluster.
inquiry-tried = { $count ->
    [1] Cách sửa này đã có hiệu quả trên bản sao của cluster:
   *[other] Mỗi cách sửa sau đều đã có hiệu quả trên bản sao của cluster:
}
inquiry-odds = Bằng điểm: 1/{ $count }
inquiry-odds-hint = { $count } node có cùng điểm, và khả năng được chọn như nhau.
inquiry-more-nodes = và { $count } node khác
job-complete = `{ $subject }` hoàn thành lúc { $time }, với { $succeeded } pod thành công.
job-running = `{ $subject }` đang chạy { $running } pod, và đã xong { $succeeded }/{ $completions }.
job-short = `{ $subject }` đang chạy { $running } trong { $wanted } pod mong muốn. { $pods }
job-failed = `{ $subject }` thất bại lúc { $time }, và không tạo thêm pod.
job-backoff-limit = { $failed } pod đã thất bại, và `backoffLimit` của nó cho phép { $limit }.
job-restart-limit = `backoffLimit` của nó là { $limit }. Với `restartPolicy: OnFailure`, mỗi lần container khởi động lại đều tính vào đó.
job-deadline-passed = Đã hết `activeDeadlineSeconds` là { $seconds }. Thời gian pod ở Pending cũng được tính.
job-controller-says = Job controller nêu lý do `{ $reason }`: { $answer }
job-suspended = `{ $subject }` đang tạm ngưng, nên không chạy pod nào cho đến khi `suspend` là false.
job-managed-elsewhere = `{ $subject }` do `{ $manager }` quản lý, nên Job controller không tạo pod cho nó.
job-no-parallelism = `{ $subject }` có `parallelism: 0`, nên không chạy pod nào.
job-backing-off = `{ $subject }` đang chờ để thử lại. Nó không tạo pod cho đến { $time }, tức { $seconds } giây nữa.
job-delay = { $count } pod đã thất bại kể từ lần thành công gần nhất. Thời gian chờ bắt đầu từ 10 giây, và gấp đôi sau mỗi lần thất bại, tối đa 10 phút.
job-delay-per-index = Mỗi index có thời gian chờ riêng. Nó bắt đầu từ 10 giây, và gấp đôi sau mỗi lần thất bại, tối đa 10 phút.
job-ignored-failures-delay = Những lần thất bại mà `podFailurePolicy` bỏ qua không tính vào `backoffLimit`, nhưng vẫn kéo dài thời gian chờ.
job-disruptions-count = Pod bị trục xuất hoặc bị chiếm chỗ được tính là thất bại, trừ khi `podFailurePolicy` bỏ qua `DisruptionTarget`.
job-awaits-stop = Với `podReplacementPolicy: Failed`, pod chỉ được thay khi đã dừng hẳn.
job-failures-so-far = Đến nay { $failed } pod đã thất bại, và `backoffLimit` của nó cho phép { $limit }.
job-deadline-ahead = Nó sẽ thất bại lúc { $time } nếu khi đó chưa xong, do `activeDeadlineSeconds`.
job-template-is-fixed = Không thể thay đổi template của Job đang chạy. Để sửa, hãy xóa Job rồi tạo lại.
keys-play-keys = Space hoặc K
keys-play = Phát hoặc tạm dừng
keys-second-on = Tiến một giây
keys-second-back = Lùi một giây
keys-speed-keys = + và -
keys-speed = Nhanh hơn và chậm hơn
keys-ends-keys = 0 và E
keys-ends = Về đầu, và đến cuối script
keys-undo-keys = Ctrl hoặc ⌘ Z
keys-undo = Hoàn tác; thêm Shift để làm lại
keys-clear = Bỏ chọn
keys-commit-keys = Ctrl hoặc ⌘ Enter
keys-commit = Trong trình soạn thảo: áp dụng tệp, hoặc chạy script
keys-leave-keys = Esc, rồi Tab
keys-leave = Rời trình soạn thảo
keys-prompt-keys = Tab, ↑ và ↓
keys-prompt = Trong terminal: hoàn thành từ, và duyệt lịch sử
keys-interrupt = Trong terminal: ngắt lệnh đang chờ
keys-help = Hiện các phím này
kubelet-over-limit = `{ $pod }` bị kubelet trên `{ $node }` trục xuất lúc { $at }: nó dùng { $used } lưu trữ tạm thời, mà limit là { $limit }.
kubelet-shortage = `{ $pod }` bị kubelet trên `{ $node }` trục xuất lúc { $at }, vì node sắp hết { $resource }: chỉ còn { $available }, mà ngưỡng là { $threshold }.
kubelet-order = { $above ->
    [yes] Nó dùng { $used } và yêu cầu { $request }, với độ ưu tiên { $priority }. Các pod dùng vượt request bị trục xuất trước: xét độ ưu tiên thấp nhất, rồi đến pod vượt nhiều nhất.
   *[no] Nó dùng { $used } và yêu cầu { $request }, với độ ưu tiên { $priority }. Trong các pod có thể trục xuất, không pod nào vượt request, nên pod có độ ưu tiên thấp nhất bị trục xuất trước.
}
kubelet-pressure-eviction = Đây là trục xuất do node thiếu tài nguyên, không phải do taint: nó bỏ qua toleration và disruption budget, và để pod lại ở trạng thái `Evicted` cho đến khi bị xóa.
kubelet-refused = Kubelet trên `{ $node }` đã đánh dấu `{ $pod }` thất bại với `{ $reason }`. { $message }.
kubelet-refused-before-import = Kubelet trên `{ $node }` đã đánh dấu `{ $pod }` thất bại với `{ $reason }`. Việc này xảy ra trước khi cluster được nhập.
kubelet-critical-not-simulated = Kubelet thật sẽ trục xuất các pod khác cho pod trọng yếu này. Điều đó không được mô phỏng.
kubelet-spares-critical = `{ $node }` có { $condition }, nhưng kubelet của nó không bao giờ trục xuất pod trọng yếu như `{ $pod }`.
kubelet-mirror = `{ $pod }` là mirror của một static pod mà kubelet trên `{ $node }` chạy từ tệp. Xóa mirror không làm nó dừng.
kubelet-exited = { $init ->
    [yes] Init container `{ $container }` của `{ $pod }` thoát với mã { $code } lúc { $at }, vì image `{ $image }` bị crash. Với `restartPolicy: Never`, nó không được khởi động lại.
   *[no] Container `{ $container }` của `{ $pod }` thoát với mã { $code } lúc { $at }, vì image `{ $image }` bị crash. Với `restartPolicy: Never`, nó không được khởi động lại.
}
kubelet-pull-fails = { $init ->
    [yes] Init container `{ $container }` của `{ $pod }` không thể khởi động, vì không pull được image `{ $image }`.
   *[no] Container `{ $container }` của `{ $pod }` không thể khởi động, vì không pull được image `{ $image }`.
}
kubelet-crash-loop = { $init ->
    [yes] Init container `{ $container }` của `{ $pod }` bị crash liên tục: image `{ $image }` thoát với mã { $code }, và số lần khởi động lại là { $restarts }.
   *[no] Container `{ $container }` của `{ $pod }` bị crash liên tục: image `{ $image }` thoát với mã { $code }, và số lần khởi động lại là { $restarts }.
}
kubelet-never-ready = { $init ->
    [yes] Init container `{ $container }` của `{ $pod }` đang chạy, nhưng image `{ $image }` không bao giờ sẵn sàng.
   *[no] Container `{ $container }` của `{ $pod }` đang chạy, nhưng image `{ $image }` không bao giờ sẵn sàng.
}
kubelet-image-changed = Trạng thái gán cho image đã thay đổi, và sẽ thể hiện ở lần thử tiếp theo, lúc { $at }.
kubelet-back-off = Kubelet thử lại lúc { $at }, sau khi chờ { $delay }.
kubelet-counts-unavailable = Pod vẫn giữ chỗ trên node, còn rollout và disruption budget tính nó là không khả dụng.
lesson-unknown = Trang này không có bài học tên "{ $id }". Hãy chọn một bài trong Bài học.
lesson-unreadable = Không đọc được lessons/{ $file }: { $problem }.
lesson-goal-of = · mục tiêu { $number }/{ $all }
lesson-every-goal-met = · đã đạt mọi mục tiêu
lesson-next = Tiếp theo: `title`
lesson-was-last = Đó là bài cuối cùng. Giờ bạn cứ thoải mái thử nghiệm với cluster.
lesson-departure = Cluster của bạn đã đi khác hướng bài học: { $found }. Phần tiếp theo có thể không đúng với nó. Để theo bài học, hãy dùng Hoàn tác hoặc Học lại.
lesson-goal = Mục tiêu { $number }
lesson-menu-note = Mỗi bài mất khoảng năm phút. Kịch bản của bạn vẫn còn trong Thêm, Công việc trước.
lesson-loading-lessons = Đang tải bài học…
lesson-done = Xong
lesson-started = Đang học
lesson-lesson = Bài học
lesson-start-over = Học lại
lesson-close-lesson = Đóng bài học
lesson-try-again = Thử lại
lesson-skip-ahead = Bỏ qua
lesson-lesson-complete = Đã hoàn thành bài học.
lesson-lesson-answer = Đáp án của bài học
lesson-you-were-right = Bạn đoán đúng
lesson-answer = Đáp án
lesson-your-guess = Bạn đoán
lesson-met = Đã đạt
lesson-after-goal-above = Sau mục tiêu ở trên
lesson-on-its-way = Sắp đạt
lesson-let-time-pass = Cho thời gian trôi
lesson-you-are-looking-at-past = Bạn đang xem quá khứ
lesson-go-to-present = Về hiện tại
lesson-not-yet = Chưa đạt
lesson-how-it-is-checked = Cách kiểm tra
lesson-run-again = Chạy lại
lesson-run = Chạy
lesson-run-solution = Chạy lời giải
linked-title = Từ liên kết: { $title }
linked-mark = Bài học này đến từ một liên kết. Ai cũng có thể viết, và trang này chưa kiểm tra nó.
linked-edit-copy = Sửa một bản sao
linked-unreadable = Không đọc được bài học trong liên kết này: { $problem }.
linked-cut-off = Liên kết này bị cắt cụt: thiếu phần cuối của bài học. Công cụ chat thường cắt liên kết dài, nên hãy nhờ người gửi gửi lại liên kết đầy đủ, hoặc gửi bài học dưới dạng tệp.
linked-damaged = Liên kết của bài học này bị hỏng. Hãy sao chép lại, hoặc nhờ người gửi gửi bài học dưới dạng tệp.
linked-too-large = Bài học vượt quá { $limit } KiB, giới hạn của một bài học. Tác giả cần chia nhỏ nó.
linked-too-long = Liên kết này dài { $length } ký tự, mà một số công cụ chat cắt liên kết sau { $limit } ký tự. Hãy gửi qua email, hoặc đặt nó lên một trang web.
linked-not-a-scenario = Liên kết này chứa một bài học, không phải kịch bản. Hãy mở nó trong trang, hoặc chạy bằng `schedlab run`.
linked-cannot-rewrite = Không thể bỏ các giá trị riêng tư trong khối ở dòng { $line }. Hãy tự xóa chúng.
writing-title = Viết bài học
writing-markdown = Markdown của bài học
writing-preview = Xem trước
writing-from-scenario = Bắt đầu từ kịch bản này
writing-bring-back = Lấy lại bản nháp trước
writing-check-goals = Kiểm tra mục tiêu
writing-take = Thử với vai người học
writing-download = Tải tệp xuống
writing-copied = Đã sao chép liên kết. Toàn bộ bài học nằm trong đó, không có gì được tải lên.
writing-not-copied = Hãy chọn và sao chép liên kết này. Toàn bộ bài học nằm trong đó, không có gì được tải lên.
writing-not-saved = Trình duyệt này không lưu được bản nháp. Hãy tải tệp xuống trước khi rời đi.
writing-line = Dòng { $line }
writing-goal-sound = Mục tiêu này chưa đạt trước lời giải và đạt sau lời giải, đúng như mong đợi.
writing-goal-met-already = Mục tiêu này đã đạt trước khi người học làm gì. Hãy yêu cầu một điều chưa đúng.
writing-goal-without-solution = Mục tiêu này không có lời giải để thử. Hãy thêm một khối `sh solution` trong `<details>` sau nó.
writing-goal-missed = Mục tiêu này vẫn chưa đạt sau lời giải: { $found }.
writing-check-missed = Phép kiểm tra này thất bại: { $found }.
writing-command-fails = `{ $command }` thất bại. Hãy sửa nó, trừ khi bài học cố ý như vậy.
writing-never-finishes = Một lệnh trong khối này không bao giờ kết thúc, nên phần còn lại chưa được kiểm tra.
writing-too-busy = Khối này quá nặng để kiểm tra ở đây, nên phần còn lại chưa được kiểm tra. Hãy dùng `schedlab run` với tệp.
writing-no-goals = Bài học này không có mục tiêu. Để thêm, hãy viết một đoạn văn rồi một khối `sh goal`.
writing-outline-title = Bài học của tôi
writing-outline-opening = Hãy nói bài học này về điều gì. Người học bắt đầu với cluster do khối này dựng.
writing-outline-question = Hãy hỏi các lệnh tiếp theo sẽ làm gì.
writing-outline-wrong = Một câu trả lời sai.
writing-outline-right = Câu trả lời đúng.
writing-outline-goal = Hãy làm cho một pod tên `my-pod` chạy.
writing-outline-solution = Lời giải
link-earlier-engine = Liên kết được tạo bằng bộ mô phỏng cũ hơn (revision { $engine }; bản này là revision { $own }).
link-later-engine = Liên kết được tạo bằng bộ mô phỏng mới hơn (revision { $engine }; bản này là revision { $own }).
link-changed = Seed, thời gian hoặc script của nó có thể đã bị thay đổi sau khi tạo.
link-other-outcome = Liên kết này hiện cho kết quả khác với kết quả người gửi đã thấy.
link-script-whole = Script còn nguyên vẹn, nhưng các pod có thể có tên, node hoặc trạng thái khác.
link-too-long = Liên kết này dài { $length } ký tự, mà một số công cụ chat cắt liên kết sau { $limit } ký tự. Hãy gửi script dưới dạng tệp.
link-too-long-for-firefox = Liên kết này dài { $length } ký tự. Chrome và Edge mở được, nhưng Firefox thì không: giới hạn của nó là 1 MB. Hãy gửi script dưới dạng tệp.
link-too-long-for-browsers = Liên kết tới kịch bản này dài { $length } ký tự, mà trình duyệt không mở được liên kết lớn hơn 2 MB. Hãy gửi script dưới dạng tệp.
link-from-file = Liên kết cũng có thể quá dài đối với dòng lệnh. Hãy lưu nó vào một tệp: `schedlab run FILE` và trang này đều đọc được từ đó.
link-not-ours = Đây không phải liên kết schedlab: nó không có phần `#v=…`. Hãy sao chép toàn bộ liên kết, kể cả phần sau `#`.
link-cut-off = Liên kết này bị cắt cụt: thiếu phần cuối của script. Công cụ chat thường cắt liên kết dài, nên hãy nhờ người gửi gửi lại liên kết đầy đủ, hoặc gửi script dưới dạng tệp.
link-damaged = Liên kết này bị hỏng: không đọc được phần `{ $key }`. Hãy sao chép lại, hoặc nhờ người gửi gửi script dưới dạng tệp.
link-newer-format = Liên kết này do schedlab mới hơn tạo: định dạng là phiên bản { $version }, còn bản phát hành này chỉ đọc đến phiên bản { $own }. Hãy mở bằng bản phát hành mới hơn.
link-too-large = Script vượt quá { $limit } MiB, giới hạn của liên kết. Hãy chia sẻ script dưới dạng tệp.
link-unreadable-script = Không đọc được script: { $problem }
link-unreadable-dump = Không có liên kết: { $problem }
list-comma = { $first }, { $second }
list-and = { $most } và { $last }
list-more = { $count } mục khác
list-sentences = { $first } { $second }

machine-gone = Node `{ $node }` không còn tồn tại.
machine-silent = Node `{ $node }` đang NotReady. Control plane nhận tín hiệu từ nó lần cuối lúc { $since }.
machine-silent-unnoticed = Node `{ $node }` im lặng từ { $since }. Kubernetes vẫn hiển thị node và các pod của nó là Ready cho đến { $time }.
machine-ready = Node `{ $node }` đang Ready.
machine-not-ready = Node `{ $node }` báo rằng nó không sẵn sàng.
machine-has-problems = Node `{ $node }` báo { $conditions }, nên có taint chặn các pod mới.
machine-every-node-down = Không node nào sẵn sàng, nên control plane nghi ngờ kết nối của chính nó và không trục xuất gì.
machine-zone-mostly-down = Phần lớn zone của nó đã sập, nên control plane nghi do mạng và không trục xuất gì ở đó.
machine-taint-due = Nó bị gắn taint `NoExecute` sớm nhất lúc { $time }. Sau đó mỗi pod ở lại theo `tolerationSeconds` của mình, mặc định là 300.
machine-evictions-due = { $count ->
    [1] 1 pod trên đó sẽ bị trục xuất lúc { $time }.
   *[other] { $count } pod trên đó sẽ bị trục xuất, pod đầu tiên lúc { $time }.
}
machine-pods-linger = { $pods } kẹt ở `Terminating` cho đến khi node trở lại, bị xóa hoặc được gắn taint out-of-service.
machine-cordoned = Nó đã bị cordon, nên không nhận pod mới cho đến khi chạy `kubectl uncordon { $node }`.
machine-taints = Nó có taint { $taints }.
menu-image-healthy = Bình thường
menu-image-pull-error = Không pull được
menu-image-crash = Bị crash
menu-image-never-ready = Không bao giờ sẵn sàng
menu-image = Image { $image }
menu-image-heading = Image `{ $image }`, trong mọi pod
menu-release = { $release }…
menu-download-file = Tải xuống { $file }
menu-remove-file = Xóa { $file }
menu-reconnect-zone = Kết nối lại zone { $zone }
menu-cut-off-zone = Ngắt kết nối zone { $zone }
menu-new-scenario = Kịch bản mới
menu-first-example = Ví dụ đầu tiên
menu-earlier-work = Công việc trước…
menu-rename = Đổi tên…
menu-open-script-or-yaml-files = Mở script hoặc tệp YAML…
menu-download-script = Tải script xuống
menu-import = Nhập
menu-import-report = Báo cáo nhập…
menu-embed = Nhúng
menu-switch-light-and-dark = Đổi sáng/tối
menu-keyboard = Phím tắt…
menu-feature-gates = Feature gate…
menu-open-files = Mở tệp…
menu-discard-changes = Bỏ thay đổi
menu-uncordon = Uncordon
menu-cordon = Cordon
menu-drain = Drain
menu-reconnect = Kết nối lại
menu-cut-off = Ngắt kết nối
menu-add-taint = Thêm taint…
menu-add-label = Thêm label…
menu-show-all-labels = Hiện mọi label
menu-edit-capacity = Sửa dung lượng…
menu-delete-node = Xóa node
menu-set-memory-use = Đặt mức dùng bộ nhớ…
menu-delete-pod = Xóa pod
mount-binding = Claim `{ $claim }` đang được liên kết với volume `{ $volume }`.
mount-provisioning = Claim `{ $claim }` đang chờ `{ $provisioner }` tạo volume cho node đó.
mount-provisioning-in-zone = Claim `{ $claim }` đang chờ `{ $provisioner }` tạo volume cho node đó, thuộc zone `{ $zone }`.
mount-deadline = Nếu đến { $at } chúng chưa sẵn sàng, scheduler sẽ làm lại từ đầu.
mount-claim-missing = `{ $pod }` không thể khởi động: claim `{ $claim }` của nó không tồn tại. Pod khởi động khi claim được tạo và liên kết.
mount-claim-lost = `{ $pod }` không thể khởi động: claim `{ $claim }` của nó đã mất volume `{ $volume }`.
mount-skipped-scheduler = `{ $pod }` không thể khởi động: claim `{ $claim }` của nó chỉ được liên kết khi scheduler xếp chỗ cho một pod dùng claim, mà pod này đã bỏ qua scheduler. Hãy chọn node bằng `nodeSelector` thay cho `nodeName`.
mount-claim-unbound = `{ $pod }` không thể khởi động: claim `{ $claim }` của nó chưa có volume. Pod khởi động khi claim được liên kết.
mount-attached-elsewhere = `{ $pod }` không thể khởi động: volume `{ $volume }` của claim `{ $claim }` đang gắn vào `{ $node }`, và mỗi lúc chỉ một node được giữ nó.
mount-not-attached = `{ $pod }` không thể khởi động: volume `{ $volume }` của claim `{ $claim }` chưa được gắn vào `{ $node }`.
mount-detaches-at = `{ $node }` chưa xác nhận đã nhả volume. Kubernetes tháo volume lúc { $at }, hoặc ngay khi node trở lại hay được gắn taint `{ $taint }`.
mount-deleted-detaches-at = `{ $node }` bị xóa trước khi nhả volume. Kubernetes tháo volume lúc { $at }.
mount-detaches-later = `{ $node }` chưa xác nhận đã nhả volume. Khi node đã NotReady, Kubernetes tháo volume sáu phút sau khi pod của nó biến mất, hoặc ngay lập tức nếu có taint `{ $taint }`.
mount-user-node-deleted = `{ $pod }` đang dùng nó trên `{ $node }`. Node đã bị xóa, nên volume được tháo sáu phút sau khi bộ thu gom pod gỡ bỏ pod đó.
mount-user-cut-off = `{ $pod }` đang dùng nó trên `{ $node }`. Node mất kết nối, nên pod đó không thể dừng. Tình trạng này kết thúc khi node NotReady và được gắn taint `{ $taint }`, hoặc sáu phút sau khi pod đó bị xóa cưỡng bức. Nếu trở lại, node có thể tự dừng pod.
mount-user-stopping = `{ $pod }` đang dùng nó trên `{ $node }`. Volume sẽ chuyển đi khi pod đó đã dừng.
mount-user-older-replica = `{ $pod }` đang dùng nó trên `{ $node }`. Rollout giữ pod cũ cho đến khi pod mới sẵn sàng, nên bị kẹt. Chiến lược `Recreate` dừng pod cũ trước.
mount-user-running = `{ $pod }` đang dùng nó trên `{ $node }`. Volume chỉ chuyển đi khi không pod nào ở đó dùng nó.
nodes-missing-reason = Bị từ chối: { $refusal }. Lần thử tiếp theo lúc { $clock }.
nodes-pod-count = { $count } pod
nodes-tile-requested = đã yêu cầu { $percent }%
nodes-tile-tainted = có taint
nodes-tile-evicting = đang trục xuất
nodes-tile-feasible = phù hợp
nodes-tile-blocked = bị chặn
nodes-tile = { $node }: { $facts }
nodes-filter-all = Mọi node
nodes-filter-unhealthy = Có sự cố
nodes-filter-tainted = Có taint
nodes-filter-cordoned = Đã cordon
nodes-filter-evicting = Đang trục xuất
nodes-filter-feasible = Hợp với pod
nodes-none = Cluster này chưa có node. Hãy thêm bằng + Node, hoặc nhập một cluster.
nodes-none-match = Không node nào khớp với từ khóa và bộ lọc.
nodes-map-legend = Mỗi ô là một node. Ô cho biết số pod của node, và đầy dần khi chúng yêu cầu CPU hoặc bộ nhớ. Dấu ở góc báo có taint, vòng tròn báo sắp trục xuất, và sọc báo node hỏng. Chọn một ô để mở.
nodes-by-key = Theo { $key }
nodes-no-groups = Không nhóm
nodes-node-count = { $count } node
nodes-lit-for = đang hiện nơi có thể xếp `{ $name }`
nodes-add = + Node
nodes-group-without-label = Không có label { $key }
nodes-reconnect-group = Kết nối lại { $key } { $value }
nodes-cut-off-group = Ngắt kết nối { $key } { $value }
nodes-group = { $key } { $value }
nodes-search-finds = Tìm thấy { $found }/{ $count } pod.
nodes-pending-pods = Pod đang Pending
nodes-none-pending = Không pod nào đang chờ node.
nodes-others-missing = { $unlisted } workload khác cũng thiếu pod.
nodes-missing-from = `{ $workload }`:
nodes-missing-from-namespace = `{ $workload }` trong { $namespace }:
nodes-missing-count = thiếu { $count } pod
nodes-no-workload-matches = Không workload nào khớp với từ khóa.
nodes-no-workloads = Cluster này chưa có workload.
nodes-in-namespace = trong { $namespace }
nodes-more-pods = và { $count } pod khác
nodes-nodes = Node
nodes-loading = Đang tải…
nodes-workloads = Workload
nodes-search = Tìm kiếm
nodes-filter-nodes = Lọc node
nodes-group-by = Nhóm theo
nodes-workload = Workload
nodes-ready = Ready
nodes-pods = Pod
nodes-pending = Pending
nodes-node-map = Sơ đồ node
notice-script-error = Dòng { $line }, cột { $column }: { $problem }
notice-stopped = Đã dừng lúc { $clock }.
notice-stopped-unchanged = Đã dừng lúc { $clock }, khi chưa có gì thay đổi.
notice-fix-script = Không đọc được script: { $problem }. Hãy sửa trong tab Script.
notice-file-too-large = `{ $file }` vượt quá { $limit } MiB, giới hạn của trang. Hãy dùng lệnh `schedlab` cho tệp này.
notice-bad-dump = `{ $file }`: { $problem }
notice-script-too-large = Script vượt quá { $limit } MiB, giới hạn của trang. Hãy dùng lệnh `schedlab` cho script này.
notice-unreadable-link-script = Không đọc được script của kịch bản này: { $problem }
notice-status-is-fixed = kubectl không thể thay đổi status của { $kind } `{ $name }`. Để nhập cluster với thay đổi này, hãy dùng Phát lại với bản sửa.
notice-dump-unchanged = Cluster được nhập từ `{ $name }`, nên không có gì để áp dụng. Hãy sửa một đối tượng trong đó trước.
notice-dump-changes-applied = Chỉ các đối tượng bạn sửa được áp dụng. `{ $name }` giữ nguyên như lúc nhập.
notice-yaml-error = `{ $file }`, dòng { $line }, cột { $column }: { $problem }
notice-lines = { $first }{ "\u000A" }{ $second }
notice-limit = Đã chạm giới hạn: { $limit }. Không tạo thêm nữa.
notice-progress-time = Đã mô phỏng { $now } / { $end }
notice-progress-commands = Lúc { $clock }: lệnh { $started }/{ $all }, { $pods } pod
notice-out-of-turn = Không có bước nào đang chạy.
notice-new-seed = Seed hiện là { $seed }. Nó quyết định các trường hợp bằng điểm và các tên được sinh ra.
notice-drain-unmanaged = Sẽ không controller nào thay thế { $pods }.
notice-drain-local-data = Thao tác này sẽ xóa dữ liệu emptyDir của { $pods }.
notice-needs-feature = Kubernetes { $release } từ chối `{ $file }`: tệp cần một tính năng đang tắt hoặc không có. Xem lỗi trong terminal.
notice-drain-refused = Node đã bị cordon, nhưng drain chưa bắt đầu.
notice-endless-wait = Không có điểm kết thúc để tua tới: một giờ nữa lệnh này vẫn sẽ còn chờ.
notice-endless-wait-advice = Hãy thay đổi thứ nó đang chờ, hoặc ngắt lệnh.
notice-paste-too-large = Văn bản dán vào vượt quá { $limit } MiB, giới hạn của trang. Hãy dùng lệnh `schedlab` cho nội dung này.
notice-pasted-output = { $count ->
    [1] Một dòng trông giống đầu ra, nên không được chạy: `{ $first }`
   *[other] { $count } dòng trông giống đầu ra, nên không được chạy. Dòng đầu là `{ $first }`
}
notice-rest-of-paste = Phần dán còn lại đang ở dấu nhắc. Hãy áp dụng bản sửa, rồi nhấn Enter ở đó.
offer-replace = Xóa và tạo lại bằng `replace --force`
offer-replace-taint = Thay taint đó
offer-replace-label = Thay label đó
offer-make-default-class = Đặt `{ $name }` làm class mặc định
offer-add-default-class = Thêm StorageClass mặc định
offer-why = Vì sao `{ $pod }`?
offer-turn-on-gate = Bật `{ $gate }`
offer-use-release-with-gate = Dùng Kubernetes { $release } với `{ $gate }`
offer-use-release = Dùng Kubernetes { $release }
offer-drain-anyway = Vẫn drain, với `{ $flags }`
offer-interrupt = Ngắt lệnh
offer-read-report = Xem báo cáo
offer-import = Nhập
origin-limit = Request { $amount } được sao từ limit, vì container `{ $container }` không đặt request. Hãy đặt request nhỏ hơn để yêu cầu ít hơn.
origin-maybe-limit = Container `{ $container }` yêu cầu { $amount }, cũng bằng limit của nó. Nếu container chỉ đặt limit, Kubernetes sao giá trị đó sang request.
origin-limit-range = Request { $amount } là mặc định của LimitRange `{ $name }`, vì container `{ $container }` không đặt request.
origin-init-container = Init container `{ $container }` yêu cầu { $amount }, nhiều hơn các container khác của pod. Pod cần chừng đó chỗ.
origin-overhead = Request bao gồm phần overhead { $amount }, do RuntimeClass `{ $name }` thêm vào.
origin-selector = RuntimeClass `{ $name }` đã thêm selector `{ $key }={ $value }` vào pod.
origin-selector-of-daemon = RuntimeClass `{ $name }` đã thêm selector `{ $key }={ $value }`. DaemonSet không đọc class đó khi chọn node, nên hãy sao chép selector và các toleration của class vào template của nó.
origin-toleration = RuntimeClass `{ $name }` đã thêm toleration đó.
origin-daemon-toleration = Mọi DaemonSet đều cấp toleration đó cho pod của mình.
origin-default-priority = Độ ưu tiên { $priority } của nó đến từ PriorityClass `{ $name }`, là mặc định của cluster.
page-engine-restarted = Bộ mô phỏng đã dừng và được khởi động lại. Không mất gì cả.
page-work-missing = Công việc đó không còn trong trình duyệt này.
page-collapse-nodes = Thu gọn khung node
page-maximise-nodes = Phóng to khung node
page-restore-nodes = Khôi phục khung node
page-collapse-editor = Thu gọn trình soạn thảo
page-maximise-editor = Phóng to trình soạn thảo
page-restore-editor = Khôi phục trình soạn thảo
page-collapse-explanations = Thu gọn khung giải thích
page-maximise-explanations = Phóng to khung giải thích
page-restore-explanations = Khôi phục khung giải thích
page-collapse-terminal = Thu gọn terminal
page-maximise-terminal = Phóng to terminal
page-restore-terminal = Khôi phục terminal
page-drop-hint = Thả tệp YAML, script hoặc bản dump
page-halted = Script và các bản nháp của bạn vẫn an toàn: hãy hoàn tác, sửa script, hoặc thử lại.
page-not-saved = Bộ lưu trữ của trình duyệt đã đầy hoặc bị tắt, nên công việc của bạn không được lưu. Hãy tải xuống hoặc chia sẻ liên kết trước khi rời đi.
page-later-failures = { $count } lệnh phía sau sẽ thất bại.
page-later-failure = Dòng { $line }, `{ $command }`: { $error }
page-discard-later = Bỏ cả { $count } lệnh phía sau
page-no-earlier-work = Chưa có gì. Khi bạn chuyển sang một liên kết, bài học hoặc kịch bản mới, công việc của bạn được giữ ở đây.
page-work-deleted = Đã xóa { $title }.
page-delete-work = Xóa { $title }
page-the-script = script
page-unapplied-edits = # Bản sửa chưa áp dụng: { $files }
page-release-hint = Đổi bản phát hành hoặc các feature gate
page-height-of-terminal = Chiều cao terminal
page-width-of-editor = Chiều rộng trình soạn thảo
page-height-of-explanations = Chiều cao khung giải thích
page-lessons = Bài học
page-rename = Đổi tên
page-undo = Hoàn tác
page-redo = Làm lại
page-open-in-playground = Mở trong playground
page-import = Nhập
page-embed = Nhúng
page-share = Chia sẻ
page-more = Thêm
page-try-again = Thử lại
page-dismiss = Ẩn
page-problems = Vấn đề
page-download-script = Tải script xuống
page-try-it = Thử ngay
page-dismiss-hint = Ẩn gợi ý
page-discard-what-fails = Bỏ các lệnh lỗi
page-progress = Tiến độ
page-cancel = Hủy
page-close = Đóng
page-kubernetes-release = Bản phát hành Kubernetes
page-feature-gates = Feature gate
page-file-actions = Thao tác với tệp
page-new-file = Tệp mới
page-pod-actions = Thao tác với pod
page-add-node = Thêm node
page-import-cluster = Nhập cluster
page-import-report = Báo cáo nhập
page-earlier-work = Công việc trước
page-rename-this-scenario = Đổi tên kịch bản này
page-keyboard = Phím tắt
page-yaml-or-json = YAML hoặc JSON
page-import-pasted-text = Nhập văn bản đã dán
page-choose-file = Chọn tệp…
pager-previous-groups = Các nhóm trước
pager-next-groups = Các nhóm sau
pager-groups = { $first }–{ $last } trong { $total } nhóm
pager-previous-workloads = Các workload trước
pager-next-workloads = Các workload sau
pager-workloads = { $first }–{ $last } trong { $total } workload
pager-previous-events = Các sự kiện trước
pager-next-events = Các sự kiện sau
pager-events = { $first }–{ $last } trong { $total } sự kiện
pager-previous-findings = Các phát hiện trước
pager-next-findings = Các phát hiện sau
pager-findings = { $first }–{ $last } trong { $total } phát hiện
panel-advice-about = `{ $object }`: { $advice }
panel-volume-tied = gắn với { $place }
panel-claim-missing = Không tồn tại
panel-claim-lost = Lost
panel-claim-terminating = Terminating
panel-claim-foreign = Không tạo cho pod này
panel-claim-pending = Pending
panel-claim-waits = Chờ node của pod
panel-claim-bound = Bound
panel-claim-class = class `{ $class }`
panel-claim-no-class = không có class
panel-volume-free = không gắn với nơi nào
panel-no-advice = Không có lời khuyên: kịch bản này không mắc lỗi lập lịch thường gặp nào.
panel-finding-title = { $title }.
panel-not-examined = không xét
panel-advice-with-count = Lời khuyên ({ $count })
panel-no-such-pod = `{ $pod }` không tồn tại ở thời điểm này.
panel-select-a-pod = Chọn một pod hoặc workload để xem vì sao nó ở trạng thái hiện tại.
panel-when-scheduled = Lúc lập lịch ({ $clock })
panel-last-attempt = Lần thử cuối ({ $clock })
panel-volume = `{ $claim }`: { $facts }
panel-go-to-replacement = Đến pod thay thế
panel-score-taints = Taint
panel-score-node-affinity = Node affinity
panel-score-resources = Tài nguyên
panel-score-balance = Cân bằng
panel-score-spread = Phân bố
panel-score-pod-affinity = Pod affinity
panel-score-images = Image
panel-chosen-node = Đã chọn { $node }
panel-chosen = được chọn
panel-passed = đạt
panel-points = { $points }/{ $max }
panel-why = Vì sao
panel-events = Sự kiện
panel-pod-timeline = Diễn biến
panel-advice = Lời khuyên
panel-explanations = Giải thích
panel-filter = Lọc
panel-no-events-to-show = Không có sự kiện nào.
panel-event-log = Nhật ký sự kiện
panel-volumes = Volume
panel-moment = Thời điểm
panel-now = Hiện tại
panel-try-another-seed = Thử seed khác
panel-pod-actions = Thao tác với pod
panel-show-taint = Xem taint
panel-show-label = Xem label
panel-node = Node
panel-filters = Bộ lọc
panel-total = Tổng
pdb-allows = `{ $subject }` hiện cho phép { $allowed } lần trục xuất. Số pod khỏe mạnh: { $healthy }, và `{ $rule }` cần { $desired }.
pdb-used-up = `{ $subject }` hiện không cho phép trục xuất. Số pod khỏe mạnh: { $healthy }, và `{ $rule }` cần { $desired }.
pdb-never-allows = `{ $subject }` không bao giờ cho phép trục xuất: nó áp dụng cho { $expected } pod, và `{ $rule }` không cho thiếu pod nào.
pdb-rounds-up = Tỷ lệ phần trăm được làm tròn lên, nên { $percent } của { $expected } là tất cả.
pdb-blocks-drains = Việc drain bất kỳ node nào có pod như vậy sẽ chờ mãi.
pdb-overlaps = Pod `{ $pod }` thuộc nhiều hơn một budget: { $budgets }.
pdb-overlap-effect = Kubernetes từ chối trục xuất pod có nhiều budget, bất kể chúng cho phép gì.
pdb-cannot-count = `{ $subject }` không cho phép trục xuất, vì không xác định được cần có bao nhiêu pod.
pdb-owner-has-no-scale = `{ $rule }` cần `replicas` của đối tượng sở hữu từng pod. Nó chọn `{ $pod }`, mà { $kind } `{ $owner }` của pod này không có con số đó.
pdb-unowned-pods = `{ $rule }` cần `replicas` của đối tượng sở hữu từng pod, mà các pod của nó không có chủ sở hữu. Hãy dùng số nguyên trong `minAvailable`.
pdb-controller-says = Disruption controller báo: { $answer }
pdb-guards-unready = Ngay cả các pod không sẵn sàng của nó cũng không thể bị trục xuất, trừ khi `unhealthyPodEvictionPolicy` là `AlwaysAllow`.
pdb-no-pods-yet = `{ $subject }` hiện không áp dụng cho pod nào. Nó sẽ áp dụng cho các pod của `{ $workload }`.
pdb-no-selector = `{ $subject }` không bảo vệ gì, vì không có selector.
pdb-selects-nothing = `{ $subject }` không bảo vệ gì, vì không pod nào trong namespace `{ $namespace }` khớp với `{ $selector }`.
pdb-overridden-by-preemption = Lúc { $time }, scheduler đã lấy chỗ của `{ $pod }` cho `{ $by }`. Việc chiếm chỗ chỉ tôn trọng budget khi còn lựa chọn khác.
pdb-not-asked = Lúc { $time }, `{ $pod }` bị gỡ bỏ mà không hỏi budget. Chỉ Eviction API mới hỏi, như trong `kubectl drain`.
pending-gated = `{ $pod }` đang Pending: scheduler bỏ qua nó cho đến khi các scheduling gate được gỡ. Bên đã thêm { $gates } phải làm việc đó.
pending-scheduler-stopped = `{ $pod }` đang Pending: scheduler đã dừng, nên chỉ `nodeName` hoặc Binding mới xếp được pod.
pending-no-scheduler = `{ $pod }` đang Pending: nó yêu cầu scheduler `{ $scheduler }`, mà không có scheduler nào tên đó đang chạy.
pending-no-profile = `{ $pod }` đang Pending: nó yêu cầu scheduler `{ $scheduler }`, mà không có scheduler nào tên đó đang chạy. Cấu hình của scheduler có { $profiles }.
pending-node-held = `{ $pod }` đang Pending: `{ $node }` đã được chọn và được giữ cho nó đến khi các volume sẵn sàng.
pending-error = `{ $pod }` đang Pending: lần thử xếp chỗ kết thúc bằng lỗi.
pending-error-text = Lỗi là: { $error }.
pending-preempted = `{ $pod }` đang Pending: nó được đề cử vào `{ $node }`, nơi nó đã chiếm chỗ của { $victims }, và đang chờ chỗ được giải phóng.
pending-nominated = `{ $pod }` đang Pending: nó được đề cử vào `{ $node }`, và đang chờ chỗ được giải phóng.
pending-no-nodes = `{ $pod }` đang Pending: cluster không có node nào.
pending-not-retried = `{ $pod }` đang Pending: `{ $node }` hiện có thể nhận nó, nhưng chưa có gì khiến scheduler thử lại. Scheduler thử lại khoảng năm phút một lần, lần tới lúc { $at }.
pending-not-tried = `{ $pod }` đang Pending: `{ $node }` có thể nhận nó, nhưng scheduler chưa thử.
pending-claims = `{ $pod }` đang Pending: không node nào nhận được nó cho đến khi các claim sẵn sàng.
pending-only-node = `{ $pod }` đang Pending: node duy nhất, `{ $node }`, không phù hợp.
pending-own-node = `{ $pod }` đang Pending: nó chỉ chạy được trên `{ $node }`, mà node này không phù hợp.
pending-none-fits = `{ $pod }` đang Pending: không node nào trong { $count } node phù hợp.
pending-retry = Scheduler thử lại ngay khi có thay đổi có thể giúp ích, nếu không thì vào lúc { $at }.
pending-closest = { $more ->
    [0] Gần đạt nhất: `{ $node }`. { $reason }
   *[other] Gần đạt nhất: `{ $node }`. { $reason } Node đó còn { $more } trở ngại khác.
}
pending-objections = { $reason } Node đó còn { $more } trở ngại khác.
pending-also = Cũng trên `{ $node }`: { $reason }
pending-one-pod-for-all-terms = Kubernetes tìm một pod khớp với tất cả term bắt buộc. Mỗi term một pod là chưa đủ.
pending-spread-counts-tainted = `{ $domain }` có ít pod nhất và quyết định giới hạn, dù taint `{ $taint }` không cho pod vào đó. Với `nodeTaintsPolicy: Honor`, các node có taint không được tính.
pending-spread-counts-unselected = `{ $domain }` có ít pod nhất và quyết định giới hạn, dù pod không chọn node nào trong đó. Với `nodeAffinityPolicy: Honor`, các node như vậy không được tính.
pending-spread-emptiest-blocked = `{ $domain }` có ít pod nhất và quyết định giới hạn, nhưng cũng không nhận được pod này. Trên `{ $node }`: { $reason }
pending-label-nowhere = Không node nào có label `{ $key }`.
pending-label-values = Các giá trị của `{ $key }` trên các node là { $values }.
pending-resource-nowhere = Không node nào cung cấp `{ $resource }`. Device plugin hoặc cấu hình của chính node phải khai báo nó.
pending-outdated = Pod có template cũ hơn StatefulSet `{ $name }` của nó, mà StatefulSet chờ các pod sẵn sàng rồi mới cập nhật. Hãy xóa pod, nó sẽ trở lại với template mới.
pending-outdated-on-delete = Pod có template cũ hơn StatefulSet `{ $name }` của nó, vốn dùng chiến lược `OnDelete`. Hãy xóa pod, nó sẽ trở lại với template mới.
pending-outdated-partition = Pod có template cũ hơn StatefulSet `{ $name }` của nó, và `partition` giữ pod ở template đó.
placed-long-ago = `{ $pod }` được xếp lên `{ $node }` lúc { $at }. Từ đó đã có quá nhiều thay đổi nên điểm số không còn được lưu.
placed-tie = `{ $pod }` được xếp lên `{ $node }` lúc { $at }. Node này cùng đạt { $points } điểm với { $others }, và Kubernetes chọn ngẫu nhiên khi bằng điểm.
placed-ahead = `{ $pod }` được xếp lên `{ $node }` lúc { $at }, hơn `{ $runner_up }` { $points } điểm. { $advantage }
placed-nominated = `{ $pod }` được xếp lên `{ $node }` lúc { $at }, node mà nó được đề cử vào.
placed-only-node = `{ $pod }` được xếp lên `{ $node }` lúc { $at }, node duy nhất.
placed-first-fit = `{ $pod }` được xếp lên `{ $node }` lúc { $at }, node phù hợp đầu tiên, vì profile không chấm điểm.
placed-only-fit = { $count ->
    [1] `{ $pod }` được xếp lên `{ $node }` lúc { $at }, node duy nhất được xét.
   *[other] `{ $pod }` được xếp lên `{ $node }` lúc { $at }, node duy nhất phù hợp trong { $count } node.
}
placed-by-binding = `{ $pod }` được xếp lên `{ $node }` lúc { $at } bởi một Binding, không phải bởi scheduler.
placed-before-import = `{ $pod }` đã ở trên `{ $node }` khi cluster được nhập.
placed-by-name = `{ $pod }` chỉ định `{ $node }` trong `nodeName`, nên scheduler chưa từng thấy nó.
placed-by-profile = Các node cho nó được đánh giá theo profile `{ $profile }`.
placed-preempted = Để có chỗ, nó đã chiếm chỗ của { $victims }.
placed-past-cordon = { $keyless ->
    [yes] `{ $node }` đã bị cordon, nhưng pod có toleration không có key, vốn khớp cả với cordon. Vì vậy nó có thể quay lại node đã drain. Hãy nêu rõ key mà nó cần.
   *[no] `{ $node }` đã bị cordon, nhưng pod chấp nhận cordon.
}
placed-replaces = Nó thay thế `{ $pod }`.
placed-replaces-namesake = Nó thay thế một `{ $pod }` trước đó.
placed-node-missing = Không có node `{ $node }`. Nếu node không xuất hiện, bộ thu gom pod sẽ gỡ bỏ pod trong vòng 80 giây.
placed-rule-ignored = Bây giờ nó sẽ không thể được lập lịch lên đó. { $reason } Nó vẫn ở lại, vì quy tắc đó bị bỏ qua khi pod đang chạy.
placed-not-rebalanced = Nếu được lập lịch bây giờ, nó sẽ lên `{ $node }`. { $advantage } Nó vẫn ở lại, vì Kubernetes không bao giờ cân bằng lại các pod đang chạy.
placed-preference-unmet = `{ $node }` không đáp ứng node affinity ưu tiên nào của nó, vốn chỉ cộng thêm điểm. Kubernetes không bao giờ cân bằng lại các pod đang chạy, nên nó vẫn ở lại dù có node tốt hơn xuất hiện.
placed-despite-soft-taint = Nó không chấp nhận `{ $taint }` trên `{ $node }`, nhưng điều đó chỉ làm giảm điểm. Kubernetes không bao giờ cân bằng lại các pod đang chạy, nên nó vẫn ở lại.
preemption-budget-overridden = { $allowed ->
    [0] Budget `{ $budget }` không cho phép gián đoạn, nhưng việc chiếm chỗ đã lấy đi { $taken } pod của nó. Việc chiếm chỗ chỉ tôn trọng budget khi có thể.
   *[other] Budget `{ $budget }` cho phép { $allowed } lần gián đoạn, nhưng việc chiếm chỗ đã lấy đi { $taken } pod của nó. Việc chiếm chỗ chỉ tôn trọng budget khi có thể.
}
preemption-budget-respected = Budget `{ $budget }` cho phép { $allowed } lần gián đoạn, và việc chiếm chỗ đã tuân thủ khi lấy đi { $taken } pod của nó.
preemption-budget-spared = { $allowed ->
    [0] Budget `{ $budget }` không cho phép gián đoạn, và việc chiếm chỗ không lấy pod nào của nó.
   *[other] Budget `{ $budget }` cho phép { $allowed } lần gián đoạn, và việc chiếm chỗ không lấy pod nào của nó.
}
preemption-cannot-help = Chiếm chỗ không giúp được gì trên `{ $node }`, vì gỡ bớt pod không giải quyết hết các trở ngại.
preemption-no-lower-priority = Chiếm chỗ không giúp được gì trên `{ $node }`, vì không pod nào ở đó có độ ưu tiên thấp hơn mức { $priority } của nó.
preemption-policy-never = Nó có độ ưu tiên cao hơn một số pod ở đó, nhưng `preemptionPolicy` của nó là `Never`.
preemption-disabled = Nó có độ ưu tiên cao hơn một số pod ở đó, nhưng profile scheduler của nó không có `DefaultPreemption`.
preemption-not-enough = Chiếm chỗ không giúp được gì trên `{ $node }`. Nó vẫn không vừa dù bỏ hết các pod có độ ưu tiên thấp hơn mức { $priority } của nó.
privacy-at-line = dòng { $line }: { $problem }
privacy-line = dòng { $line }
privacy-secret-value = giá trị của một Secret
privacy-unreadable-dump = { $place } có vẻ là bản dump, và không thể lược bớt do { $problem }
privacy-suspect = các giá trị có thể là riêng tư
privacy-value-in-place = { $value } trong { $place }
privacy-secret = Secret `{ $name }`
privacy-private-key = một khóa riêng tư
privacy-variable = giá trị biến môi trường `{ $name }`
privacy-secret-entry = mục Secret `{ $key }`
privacy-registry-password = mật khẩu của một registry
privacy-unnamed-variable = một giá trị biến môi trường

pvc-bound = `{ $subject }` đã liên kết với volume `{ $volume }`.
pvc-waits-for-pod = `{ $subject }` ở Pending cho đến khi một pod dùng nó có node, vì class `{ $class }` của nó có `WaitForFirstConsumer`.
pvc-unused-is-normal = Chưa pod nào dùng nó, nên điều này là bình thường.
pvc-pod-waits = Pod `{ $pod }` dùng nó, và đang `{ $status }`.
pvc-deleted-in-use = `{ $subject }` đã bị xóa, và ở `Terminating` cho đến khi pod { $pods } biến mất.
pvc-used-by = Pod { $pods } đang dùng nó.
pvc-volume-released = Volume `{ $volume }` vẫn ghi tên claim cũ `{ $claim }`. Nó không được dùng lại cho đến khi `claimRef` được gỡ.
pvc-volume-reserved = Volume `{ $volume }` được dành cho claim `{ $claim }`.
pvc-volume-differs = Volume `{ $volume }` có `{ $has }`, mà claim cần `{ $wanted }`.
pvc-volume-small = Volume `{ $volume }` có { $size }, mà claim cần { $wanted }.
pvc-volume-modes = Volume `{ $volume }` cung cấp { $has }, mà claim cần { $wanted }.
pvc-volume-labels = Các label của volume `{ $volume }` không khớp với selector `{ $selector }` của claim.
question-share = Chia sẻ phần này
question-hint = Tạo một liên kết ngắn chỉ chứa những gì câu trả lời này cần
question-title = Chỉ chia sẻ câu hỏi này
question-working = Đang bỏ những gì câu trả lời không cần.
question-so-far = Hiện còn: { $size }.
question-nodes = { $count } node
question-workloads = { $count } workload
question-shrunk = Liên kết chứa { $after }, trong số { $before }. Script của nó đã được chạy và cho cùng câu trả lời:
question-all-kept = Liên kết chứa toàn bộ cluster: { $before }. Script của nó đã được chạy và cho cùng câu trả lời:
question-cut-short = Việc tìm kiếm đã dừng ở giới hạn công việc, nên script có thể chứa nhiều hơn mức câu trả lời cần.
question-neutral-names = Dùng tên trung tính
question-own-names = Ai có liên kết cũng đọc được tên, label và image trong script này.
question-neutral-hint = Tên, label, taint và image được thay thế. Các key phổ biến và các số lượng được giữ nguyên.
question-no-neutral-names = Không lần chạy nào với tên trung tính cho cùng câu trả lời, nên không có liên kết đó.
question-script = Script trong liên kết
question-length = { $length } ký tự
question-too-long = Liên kết dài { $length } ký tự. Công cụ chat có thể cắt liên kết dài hơn { $limit } ký tự, nên hãy gửi script dưới dạng tệp.
question-copied = Đã sao chép liên kết.
question-not-copied = Trình duyệt không cho sao chép. Hãy chọn liên kết và sao chép.
question-cannot-shrink = Không tìm thấy kịch bản nhỏ hơn cho cùng câu trả lời. Hãy chia sẻ toàn bộ kịch bản.
question-no-subject = Không có `{ $subject }` ở thời điểm này.
question-no-row = Cuộc diễn tập không có dòng nào cho `{ $subject }` với sự cố `{ $fault }`.
refused-answer = API server báo: { $answer }
refused-over-quota = ResourceQuota `{ $quota }` cho phép { $hard } `{ $resource }`. Namespace đang dùng { $used }, và yêu cầu này cần thêm { $wanted }.
refused-unstated = ResourceQuota `{ $quota }` buộc mọi container đặt { $resources }. Hãy đặt trong template, hoặc thêm LimitRange có giá trị mặc định.
refused-no-class = Template chỉ định { $kind } `{ $class }`, vốn không tồn tại. Hãy tạo nó, hoặc sửa lại tên.
refused-limit-range = Tài nguyên của pod nằm ngoài mức một LimitRange cho phép. Namespace có { $ranges }.
refused-default-limit = Một container yêu cầu nhiều hơn limit mặc định mà LimitRange cấp cho nó. Hãy đặt limit riêng, hoặc sửa { $ranges }.
refused-retry = Sự kiện `FailedCreate` nằm trên `{ $owner }`. Controller của nó thử lại lúc { $time }.
refused-no-longer = Nguyên nhân đã hết, nhưng controller chờ lâu hơn sau mỗi lần bị từ chối. Nó thử lại lúc { $time }.
remedy-old-first = Dừng một replica cũ trước khi pod thay thế khởi động, bằng `maxUnavailable: { $count }` và `maxSurge: 0`
remedy-recreate = Dừng mọi replica cũ trước, bằng chiến lược `Recreate`
remedy-undo = Quay về template trước
remedy-undo-and-delete = Quay về template trước, và xóa `{ $pod }`
remedy-resume = Tiếp tục rollout
remedy-rolling-update = Dùng chiến lược cập nhật `RollingUpdate`
remedy-no-partition = Cập nhật mọi pod, bằng `partition: 0`
remedy-delete-pod = Xóa `{ $pod }` để nó được tạo lại từ template hiện tại
remedy-unsuspend = Đặt `suspend: false`
remedy-parallelism = Đặt `parallelism: 1`
remedy-out-of-service = Nếu `{ $node }` thật sự đã tắt, đánh dấu nó là out-of-service
remedy-uncordon = Uncordon `{ $node }`
remedy-tolerate = Chấp nhận `{ $taint }`
remedy-request-less = Chỉ yêu cầu { $amount }, nếu chừng đó là đủ
remedy-drop-field = Xóa `{ $field }` khỏi template
remedy-drop-node-name = Xóa `nodeName`, và để scheduler chọn
remedy-copy-class = Sao chép selector và các toleration của RuntimeClass `{ $class }` vào template
remedy-raise-quota = Nâng ResourceQuota `{ $quota }` lên { $limits }
remedy-allow-one = Để budget `{ $budget }` cho phép một lần trục xuất, bằng `maxUnavailable: 1`
remedy-scale = Chạy { $replicas } replica của `{ $workload }`, để budget dư ra một pod
remedy-evict-unready = Để budget `{ $budget }` cho các pod không sẵn sàng rời đi
remedy-delete-budget = Xóa budget `{ $budget }`
remedy-drop-finalizers = Nếu không còn gì cần dọn, gỡ các finalizer của `{ $pod }`
rollout-stalled = Rollout của `{ $subject }` bị kẹt, đã cập nhật { $updated }/{ $wanted }. { $pods }
rollout-underway = `{ $subject }` đang rollout, đã cập nhật { $updated }/{ $wanted }.
rollout-paused = Rollout của `{ $subject }` đang tạm dừng, đã cập nhật { $updated }/{ $wanted }.
rollout-paused-effect = Khi Deployment đang tạm dừng, thay đổi template không thay thế pod nào.
rollout-min-ready = Mỗi pod mới phải sẵn sàng trong { $seconds } giây mới được tính, do `minReadySeconds`.
rollout-recreate-waits = Với chiến lược `Recreate`, không pod mới nào được tạo cho đến khi mọi pod cũ biến mất.
rollout-old-replica-holds = Pod mới cần { $amount }. Nó lẽ ra vừa `{ $node }`, nhưng replica cũ `{ $holder }` đang giữ phần nó cần ở đó.
rollout-old-replica-blocks = Chỉ các replica cũ ngăn pod mới lên `{ $node }`. { $reason }
rollout-rounds-to-zero = Không replica cũ nào dừng cho đến khi một replica mới sẵn sàng, vì `maxUnavailable` là { $percent } của { $replicas }, được làm tròn xuống 0.
rollout-none-unavailable = Không replica cũ nào dừng cho đến khi một replica mới sẵn sàng, vì `maxUnavailable` là 0.
rollout-unavailable-used = Không có thêm replica cũ nào dừng cho đến khi một replica mới sẵn sàng, vì `maxUnavailable` chỉ cho phép { $count } replica ngừng hoạt động.
rollout-deadline-ahead = Lúc { $time }, Deployment sẽ báo `ProgressDeadlineExceeded`. Kubernetes không tự rollback.
rollout-deadline-passed = Lúc { $time }, nó đã báo `ProgressDeadlineExceeded`, sau { $seconds } giây không tiến triển. Kubernetes vẫn tiếp tục thử, và không tự rollback.
rollout-old-replica-set = Nó mang template cũ của Deployment, và Deployment đó quyết định kích thước của nó.
rollout-on-delete = Với chiến lược cập nhật `OnDelete`, pod chỉ nhận template mới khi bạn xóa nó.
score-negative-weight = Chủ yếu là vì `{ $plugin }` có trọng số âm, và đã chấm node đó thấp hơn.
score-taints = Chủ yếu là vì nó không chấp nhận { $taints } trên `{ $node }`.
score-node-affinity = Chủ yếu là vì node đó đáp ứng node affinity ưu tiên của nó nhiều hơn.
score-added-affinity = Chủ yếu là vì node đó đáp ứng nhiều ưu tiên hơn trong `addedAffinity` của profile.
score-both-affinities = Chủ yếu là vì node đó đáp ứng nhiều hơn khi tính gộp node affinity ưu tiên của nó và `addedAffinity` của profile.
score-pod-affinity = Chủ yếu là vì pod affinity và anti-affinity ưu ái các pod ở đó.
score-default-spread = Chủ yếu là vì `{ $node }` hoặc zone của node này đã có nhiều replica khác hơn.
score-profile-spread = Chủ yếu là vì như vậy các replica được phân bố đều hơn, theo `defaultConstraints` của profile.
score-spread = Chủ yếu là vì như vậy các pod khớp được phân bố đều hơn.
score-image = Chủ yếu là vì node đó đã có sẵn image của nó.
score-storage = Chủ yếu là vì dung lượng lưu trữ ở đó hợp với kích thước các claim của nó hơn.
score-improves-balance = Chủ yếu là vì các request của nó có lợi hơn cho sự cân bằng { $resources } trên node đó.
score-balanced = Chủ yếu là vì { $resources } của node đó sẽ được dùng đều hơn.
score-least-allocated = { $weighted ->
    [yes] Chủ yếu là vì node đó có tỷ lệ { $resources } còn trống cao hơn, theo trọng số của profile.
   *[no] Chủ yếu là vì node đó có tỷ lệ { $resources } còn trống cao hơn.
}
score-most-allocated = { $weighted ->
    [yes] Chủ yếu là vì node đó có tỷ lệ { $resources } đang dùng cao hơn theo trọng số của profile, điều mà `MostAllocated` ưu ái.
   *[no] Chủ yếu là vì node đó có tỷ lệ { $resources } đang dùng cao hơn, điều mà `MostAllocated` ưu ái.
}
score-capacity-ratio = Chủ yếu là vì mức dùng { $resources } của node đó sẽ được điểm cao hơn trên đường `RequestedToCapacityRatio` của profile.
share-copied = { $changes_outcome ->
    [yes] Đã sao chép liên kết. Nó mở kịch bản này, tạm dừng ở { $clock }.
   *[no] Đã sao chép liên kết. Nó mở kịch bản này, tạm dừng ở { $clock }, với cùng tên pod.
}
share-not-copied = { $changes_outcome ->
    [yes] Hãy chọn và sao chép liên kết này. Nó mở kịch bản này, tạm dừng ở { $clock }.
   *[no] Hãy chọn và sao chép liên kết này. Nó mở kịch bản này, tạm dừng ở { $clock }, với cùng tên pod.
}
share-opens = { $changes_outcome ->
    [yes] Liên kết này mở kịch bản, tạm dừng ở { $clock }.
   *[no] Liên kết này mở kịch bản, tạm dừng ở { $clock }, với cùng tên pod.
}
share-nothing-uploaded = Toàn bộ kịch bản nằm trong liên kết. Không có gì được tải lên.
share-without-drafts = Các bản sửa bạn chưa áp dụng không nằm trong đó.
share-dump-whole = Bản dump trong { $places } được chia sẻ nguyên vẹn, kèm các Secret và giá trị biến môi trường.
share-dump-cut = Bản dump trong { $places } được lược bớt, chỉ còn những gì việc lập lịch cần: không có Secret, giá trị biến môi trường hay dòng lệnh.
share-values-left-out = Các giá trị sau được lược bỏ: { $values }.
share-values-readable = Bất kỳ ai nhận được đều có thể đọc { $values }.
share-other-outcome = Khi thiếu phần bị lược bỏ, kết quả sẽ khác những gì bạn thấy: pod có tên, node hoặc trạng thái khác, hoặc một lệnh thất bại. Hãy mở liên kết trước khi gửi.
share-link = Liên kết
share-copy-link = Sao chép liên kết
share-download-script = Tải script xuống
share-download-whole-script = Tải toàn bộ script
share-keep-dump-whole = Giữ nguyên bản dump
share-leave-these-values-out = Lược bỏ các giá trị này
starter-empty = Tệp trống
starter-pod = Pod
starter-deployment = Deployment
starter-toleration = Toleration có thời hạn
starter-node-affinity = Node affinity
starter-anti-affinity = Pod anti-affinity
starter-spread = Phân bố topology
starter-daemon-set = DaemonSet
starter-job = Job
starter-budget = Disruption budget
starter-priority = Độ ưu tiên và chiếm chỗ
starter-bin-packing = Scheduler: bin packing
starter-second-scheduler = Scheduler: cái thứ hai
starter-blank-title = Kịch bản của tôi
starter-tour-title = Ở lại có thời hạn
starter-link-title = Kịch bản được chia sẻ
starter-import-title = Bản nhập từ { $file }
statefulset-held-back = `{ $subject }` không cập nhật { $count } pod, vẫn giữ template cũ: { $pods }.
statefulset-partition = `partition` của nó là { $partition }, và các pod có số thứ tự nhỏ hơn được giữ nguyên.
statefulset-keeps-old-pod = { $on_delete ->
    [yes] `{ $pod }` vẫn dùng template cũ. Với chiến lược cập nhật `OnDelete`, nó giữ template đó cho đến khi bạn xóa nó.
   *[no] `{ $pod }` vẫn dùng template cũ. StatefulSet chờ nó sẵn sàng rồi mới cập nhật bất kỳ pod nào, nên bạn phải xóa nó.
}
statefulset-one-of-a-name = StatefulSet không bao giờ chạy hai pod cùng tên, nên `{ $pod }` không được thay cho đến khi nó biến mất.
statefulset-update-waits = Việc cập nhật chờ `{ $pod }` sẵn sàng, nên { $count } pod vẫn giữ template cũ.
statefulset-in-order = { $count } pod nữa chưa được tạo cho đến khi `{ $pod }` sẵn sàng, vì `podManagementPolicy` là `OrderedReady`.
statefulset-scale-down-waits = Việc scale xuống cũng chờ `{ $pod }`, vì `podManagementPolicy` là `OrderedReady`.
storage-place-node = node { $values }
storage-place-zone = zone { $values }
storage-place-region = region { $values }
storage-place-labelled = các node có `{ $rule }`
storage-place-none = nơi không có node nào
storage-place-or = { $first } hoặc { $second }
storage-tie = Claim `{ $claim }` ràng buộc pod với { $place }, nơi có volume `{ $volume }` của nó.
storage-node-no-label = Node không có label `{ $key }`.
storage-node-name = Đây là `{ $value }`.
storage-node-zone = Node thuộc zone `{ $value }`.
storage-node-region = Node thuộc region `{ $value }`.
storage-node-label = Node có `{ $key }={ $value }`.
storage-volume-too-small = `{ $volume }` chỉ có { $size }.
storage-volume-differs = `{ $volume }` có `{ $field }` khác.
storage-volume-lacks-mode = `{ $volume }` thiếu một access mode của claim.
storage-volume-not-selected = `{ $volume }` không khớp với selector của claim.
storage-volume-not-available = `{ $volume }` không khả dụng.
storage-volume-spoken-for = `{ $volume }` lẽ ra phù hợp, nhưng một claim khác của pod đã lấy nó, hoặc một volume khác được dành cho claim này.
storage-claim-not-made = Claim `{ $claim }` chưa được tạo cho pod.
storage-claim-missing = Claim `{ $claim }` không tồn tại.
storage-claim-terminating = Claim `{ $claim }` đang bị xóa, nên pod mới không được dùng nó.
storage-claim-foreign = Claim `{ $claim }` không được tạo cho pod này, nên ephemeral volume của pod không thể dùng nó.
storage-claim-lost = Claim `{ $claim }` đã mất volume `{ $volume }`.
storage-unbound-volume-missing = Claim `{ $claim }` chưa được liên kết: nó chỉ định volume `{ $volume }`, vốn không tồn tại.
storage-unbound-volume-taken = Claim `{ $claim }` chưa được liên kết: nó chỉ định volume `{ $volume }`, vốn thuộc claim khác.
storage-unbound-volume-unsuitable = Claim `{ $claim }` chưa được liên kết: nó chỉ định volume `{ $volume }`, vốn không đáp ứng yêu cầu của nó.
storage-unbound-no-default-class = Claim `{ $claim }` chưa được liên kết: nó không nêu class, nên chờ một StorageClass mặc định, hoặc một volume trống phù hợp có ít nhất { $size }.
storage-unbound-classless = Claim `{ $claim }` chưa được liên kết: nó yêu cầu không dùng class, nên chờ một volume trống phù hợp có ít nhất { $size }.
storage-unbound-class-missing = Claim `{ $claim }` chưa được liên kết: nó chờ StorageClass `{ $class }`, vốn không tồn tại, hoặc một volume trống phù hợp có ít nhất { $size }.
storage-unbound-provisioning = Claim `{ $claim }` chưa được liên kết: nó chờ `{ $provisioner }` tạo volume thuộc class `{ $class }`.
storage-unbound-class-makes-none = Claim `{ $claim }` chưa được liên kết: class `{ $class }` không tạo volume cho nó, nên nó chờ một volume trống phù hợp có ít nhất { $size }.
switch-other-places = `{ $workload }`: { $new }, thay vì { $old }.
switch-other-course = `{ $workload }` kết thúc như cũ, nhưng diễn biến khác, lần đầu lúc { $clock }.
switch-same = Không có gì khác biệt tính đến { $clock }: cùng các pod trên mỗi node, và cùng đầu ra.
switch-differences = Những khác biệt tính đến { $clock }:
switch-more-workloads = { $count } workload khác.
switch-more-commands = { $count } lệnh khác.
switch-unchecked-release = { $release } (chưa đối chiếu với cluster thật)
switch-gate = { $is_on ->
    [yes] bật `{ $gate }`
   *[no] tắt `{ $gate }`
}
switch-replayed = Đã phát lại trên Kubernetes { $release }.
switch-replayed-with-gates = Đã phát lại trên Kubernetes { $release }, { $gates }.
switch-replayed-instead = Đã phát lại trên Kubernetes { $release } thay vì { $old }.
switch-replayed-instead-with-gates = Đã phát lại trên Kubernetes { $release } thay vì { $old }, { $gates }.
switch-bullet = • { $item }
switch-pods-on-node = { $count } pod trên `{ $node }`
switch-pods-with-status-on-node = { $count } pod { $status } trên `{ $node }`
switch-pods-with-status = { $count } pod { $status }
switch-no-pods = không có pod
switch-succeeds-not-fails = `{ $command }` thành công, thay vì thất bại.
switch-succeeds-not-waits = `{ $command }` thành công, thay vì chờ.
switch-fails-not-succeeds = `{ $command }` thất bại, thay vì thành công.
switch-fails-not-waits = `{ $command }` thất bại, thay vì chờ.
switch-waits-not-succeeds = `{ $command }` vẫn đang chờ, thay vì thành công.
switch-waits-not-fails = `{ $command }` vẫn đang chờ, thay vì thất bại.
switch-succeeds-not-unstarted = `{ $command }` thành công, thay vì chưa bắt đầu.
switch-fails-not-unstarted = `{ $command }` thất bại, thay vì chưa bắt đầu.
switch-waits-not-unstarted = `{ $command }` vẫn đang chờ, thay vì chưa bắt đầu.
switch-unstarted-not-succeeds = `{ $command }` chưa bắt đầu, thay vì thành công.
switch-unstarted-not-fails = `{ $command }` chưa bắt đầu, thay vì thất bại.
switch-unstarted-not-waits = `{ $command }` chưa bắt đầu, thay vì chờ.
switch-other-output = `{ $command }` in ra nội dung khác.
switch-other-end = `{ $command }` kết thúc lúc { $new }, thay vì { $old }.
switch-unchecked-note = chưa đối chiếu với cluster thật
switch-label = Kubernetes { $release }
switch-label-with-gates = Kubernetes { $release }, đã đặt { $count } gate
switch-bad-option = Không dùng được tùy chọn `kubernetes`: { $problem }
switch-already = Kịch bản đã chạy trên Kubernetes { $release } rồi.
taint-cloud-provider = Cloud controller manager lẽ ra sẽ gỡ taint này sau khi thiết lập xong node, nên hãy kiểm tra xem nó có đang chạy không. Thêm toleration là cách sửa sai.
taint-cluster-api = Cluster API lẽ ra sẽ gỡ taint này sau khi gắn label cho node, nên hãy kiểm tra các controller của nó. Thêm toleration là cách sửa sai.
taint-cilium = Cilium lẽ ra sẽ gỡ taint này khi agent của nó sẵn sàng trên node, nên hãy kiểm tra agent đó và operator của Cilium. Thêm toleration là cách sửa sai.
taint-istio = Istio lẽ ra sẽ gỡ taint này khi CNI agent của nó sẵn sàng trên node, nên hãy kiểm tra agent đó. Thêm toleration là cách sửa sai.
taint-csi-driver = CSI driver lẽ ra sẽ gỡ taint này khi sẵn sàng trên node, nên hãy kiểm tra pod của driver ở đó. Thêm toleration là cách sửa sai.
taint-karpenter-starts = Karpenter lẽ ra sẽ gỡ taint này sau khi đăng ký node, nên hãy kiểm tra xem nó có đang chạy không. Thêm toleration là cách sửa sai.
taint-start-up = Thành phần thiết lập node mới lẽ ra sẽ gỡ taint này khi xong việc, nên hãy kiểm tra thành phần đó. Thêm toleration là cách sửa sai.
taint-network = Node controller gỡ taint này khi plugin mạng hoặc nhà cung cấp cloud đã thiết lập mạng cho node. Thêm toleration là cách sửa sai.
taint-pressure = Node controller gỡ taint này khi kubelet không còn báo thiếu tài nguyên, mặc định mất ít nhất năm phút. Thêm toleration là cách sửa sai.
taint-cordon = Điều đó do `kubectl cordon` hoặc drain gây ra, và `kubectl uncordon` sẽ gỡ nó. Thêm toleration là cách sửa sai.
taint-not-ready = Node controller gỡ taint này khi node Ready, nên hãy kiểm tra kubelet và plugin mạng của node. Thêm toleration là cách sửa sai.
taint-unreachable = Node đã ngừng báo cáo. Node controller gỡ taint này khi node báo cáo trở lại. Thêm toleration là cách sửa sai.
taint-out-of-service = Ai đó đã dùng taint này để tuyên bố node đã chết, và phải tự tay gỡ nó khi node phục hồi. Thêm toleration là cách sửa sai.
taint-shut-down = Máy đã tắt. Cloud controller manager gỡ taint này khi node Ready trở lại. Thêm toleration là cách sửa sai.
taint-karpenter-removes = Karpenter sắp loại bỏ node này, và chỉ gỡ taint nếu từ bỏ việc đó. Thêm toleration là cách sửa sai.
taint-autoscaler-removes = Cluster autoscaler sắp loại bỏ node này, và chỉ gỡ taint nếu từ bỏ việc đó. Thêm toleration là cách sửa sai.
taint-reclaimed = Nhà cung cấp cloud sắp dừng hoặc thu hồi máy này. Thêm toleration là cách sửa sai.
taint-control-plane = Taint này dành node cho control plane, và không có gì tự gỡ nó. Pod thông thường nên chạy trên các worker node.
taint-add-ons = Taint này dành node cho các add-on của cluster, và không có gì tự gỡ nó. Pod thông thường nên chạy trên các node khác.
taint-gpu = Taint này dành node cho các pod dùng GPU của nó, và không có gì tự gỡ nó. Pod như vậy cần có toleration.
terminal-terminal = Terminal
terminal-seed = seed { $seed }
terminal-exit-code = mã thoát { $code }
terminal-script = Script
terminal-commands = Lệnh
terminal-download-script = Tải script xuống
terminal-run-this-script = Chạy script này
terminal-replace-scenario = Thay kịch bản
terminal-discard-changes = Bỏ thay đổi
terminal-show-earlier-commands = Hiện các lệnh trước
terminal-output = Đầu ra
terminal-command = Lệnh
terminal-rest-cut = … (phần còn lại không hiển thị: hãy thu hẹp, hoặc pipe qua grep hay tail)
terminal-earlier-cut = … (đầu ra trước đó không hiển thị)
timeline-tainted = gắn taint { $node }
timeline-memory-eviction = trục xuất do thiếu bộ nhớ
timeline-disk-eviction = trục xuất do thiếu ổ đĩa
timeline-eviction = trục xuất
timeline-preemption = chiếm chỗ
timeline-eviction-due = hạn trục xuất
timeline-workload-in-namespace = { $workload } trong { $namespace }
timeline-stage-on-node = { $state } trên { $node }, từ { $from } đến { $to }
timeline-open-stage-on-node = { $state } trên { $node }, từ { $from }
timeline-stage = { $state }, từ { $from } đến { $to }
timeline-open-stage = { $state }, từ { $from }
timeline-evicted-for-memory = { $stage }: bị kubelet trục xuất do thiếu bộ nhớ
timeline-evicted-for-disk = { $stage }: bị kubelet trục xuất do thiếu ổ đĩa
timeline-evicted-for-taint = { $stage }: bị trục xuất do taint NoExecute
timeline-evicted-by-api = { $stage }: bị trục xuất qua Eviction API
timeline-pending = Pending
timeline-starting = Đang khởi động
timeline-running = Running
timeline-not-ready = Chưa sẵn sàng
timeline-terminating = Terminating
timeline-completed = Completed
timeline-failed = Failed
timeline-write = ghi { $file }
timeline-untaint = gỡ taint { $node }
timeline-ready = Ready
timeline-succeeded = Succeeded
timeline-ready-count = { $count } sẵn sàng
timeline-mark = { $clock } { $label }
timeline-no-pods-to-show = Không có pod nào.
timeline-pod-lanes = Các làn pod
timeline-legend = Chú giải
tour-offer = Gắn taint NoExecute cho `worker-1`, rồi xem pod `api` trên đó đếm ngược 30 giây đến lúc bị trục xuất.
tour-watching = Pod `api` chấp nhận taint này trong 30 giây. Sau đó nó bị trục xuất, và được thay thế ở nơi khác.
tour-watched = Giờ hãy kéo lùi dòng thời gian, đổi `tolerationSeconds` rồi phát lại, hoặc nhấp vào `trainer` để xem vì sao nó Pending.
waiting-budget = Đang chờ trục xuất { $pod }: disruption budget { $budget } cần { $needed } pod khỏe mạnh và đang có { $healthy }. Drain thử lại mỗi 5 giây.
waiting-eviction = Đang chờ trục xuất { $pod }: drain thử lại mỗi 5 giây.
waiting-watch = Đang theo dõi { $resource } cho đến khi bị ngắt.
waiting-pending-pod = Pod { $pod } đang Pending.
waiting-paused = Deployment đang tạm dừng.
waiting-gone-lost-node = Đang chờ { $object } biến mất, nhưng node { $node } của nó không sẵn sàng.
waiting-gone = Đang chờ { $object } biến mất.
waiting-created = Đang chờ { $object } được tạo.
waiting-condition = Đang chờ { $object } có condition { $kind }={ $status }.
waiting-field = Đang chờ { $object } có { $field }.
waiting-replicas = Đang chờ { $object } có đủ replica.
waiting-background = Đang chờ các lệnh chạy nền kết thúc.
whatif-tab = Nếu như
whatif-run = Thử các sự cố
whatif-run-again = Chạy lại
whatif-resume = Tiếp tục
whatif-settling = Đang chờ bản sao của cluster ổn định…
whatif-progress = Sự cố đã thử: { $tried }/{ $count }
whatif-cancelled = Đã dừng sau { $tried } sự cố. Các sự cố còn lại có thể tệ hơn.
whatif-finished = Đã thử { $count } sự cố trên bản sao của cluster lúc { $clock }.
whatif-no-nodes = Cluster không có node nào đang chạy, nên không có sự cố để thử.
whatif-none-touched = Không sự cố nào ảnh hưởng đến workload.
whatif-lost = Bộ mô phỏng đã khởi động lại, nên phải thử lại các sự cố.
whatif-scenario-changed = Các kết quả này đã cũ: kịch bản đã thay đổi.
whatif-moment-changed = Các kết quả này đã cũ: chúng thuộc thời điểm khác, lúc { $clock }.
whatif-of-other-work = Các kết quả này thuộc kịch bản của bạn, không phải bản sao này.
whatif-label = Các node bị mất cùng nhau
whatif-by-zone = Mất theo zone
whatif-by-label = Mất theo { $label }
whatif-search = Tìm workload
whatif-grid = Sự cố theo workload
whatif-fault = Sự cố
whatif-hint = Nhấp vào một kết quả để xem diễn biến, hoặc dấu ? của nó để xem nguyên nhân và cách sửa.
whatif-lose-node = Mất node `{ $node }`
whatif-lose-any-node = Mất một node bất kỳ trong { $count } node
whatif-lose-zone = Mất zone `{ $zone }`
whatif-lose-any-zone = Mất một zone bất kỳ trong { $count } zone
whatif-lose-group = Mất các node có `{ $label }={ $value }`
whatif-lose-any-group = Mất một nhóm bất kỳ trong { $count } nhóm theo `{ $label }`
whatif-drain-node = Drain node `{ $node }`
whatif-drain-any-node = Drain một node bất kỳ trong { $count } node
whatif-upgrade = Nâng cấp lần lượt mọi node
whatif-degraded = Suy giảm
whatif-degraded-hint = Một số replica vẫn chạy, và tất cả đều trở lại.
whatif-outage = Gián đoạn
whatif-outage-hint = Có lúc không replica nào sẵn sàng, rồi tất cả đều trở lại.
whatif-blocks = Chặn
whatif-blocks-hint = Nó cản việc drain.
whatif-stuck = Kẹt
whatif-stuck-hint = Có replica không trở lại.
whatif-down-for = ngừng { $time }
whatif-lowest-ready = { $lowest }/{ $before } sẵn sàng
whatif-cell = { $verdict }, { $figure }: { $workload }. { $fault }
whatif-explain = Nguyên nhân và cách sửa
whatif-explain-cell = Nguyên nhân và cách sửa: { $workload }. { $fault }
whatif-detail = { $fault }: `{ $workload }`
whatif-no-fix = Không tìm thấy cách sửa nào có hiệu quả khi thử lại sự cố.
whatif-fixed-untouched = Khi thử với thay đổi này, workload không mất pod nào.
whatif-fixed-degraded = Khi thử với thay đổi này, một số replica vẫn chạy, và tất cả đều trở lại.
whatif-fixed-outage = Khi thử với thay đổi này, workload vẫn ngừng một thời gian, nhưng mọi replica đều trở lại.
whatif-make-fix = Áp dụng thay đổi
whatif-work-title = Nếu như: { $fault }
whatif-is-open = { $fault }: đây là bản sao. Kịch bản của bạn không thay đổi.
whatif-return = Về tab Nếu như
workload-well = `{ $subject }` có đủ { $count } replica sẵn sàng.
workload-short = `{ $subject }` có { $ready }/{ $wanted } replica sẵn sàng. { $pods }
workload-filling = `{ $subject }` có { $ready }/{ $wanted } replica sẵn sàng, và controller đang tạo số còn lại.
workload-scaled-to-zero = `{ $subject }` được scale về 0 replica, nên không tạo pod nào.
workload-deleted = `{ $subject }` đang bị xóa, và còn đó cho đến khi các finalizer được gỡ: { $finalizers }.
workload-custom-without-pods = `{ $subject }` là custom resource không có pod riêng.
workload-pods-in-status = { $count ->
    [1] Pod `{ $pod }` đang `{ $status }`.
   *[other] { $count } pod không chạy, chẳng hạn `{ $pod }` đang `{ $status }`.
}
workload-pods-unready = { $count ->
    [1] Pod `{ $pod }` đang chạy nhưng chưa sẵn sàng.
   *[other] { $count } pod đang chạy nhưng chưa sẵn sàng, chẳng hạn `{ $pod }`.
}
workload-pods-starting = { $count ->
    [1] Pod `{ $pod }` đang khởi động.
   *[other] { $count } pod đang khởi động, chẳng hạn `{ $pod }`.
}
workload-pods-lingering = { $count ->
    [1] Pod `{ $pod }` kẹt ở `Terminating`.
   *[other] { $count } pod kẹt ở `Terminating`, chẳng hạn `{ $pod }`.
}
workload-pods-stranded = { $count ->
    [1] Pod `{ $pod }` nằm trên node đã mất, nên không phục vụ ai.
   *[other] { $count } pod nằm trên node đã mất, nên không phục vụ ai. Một trong số đó là `{ $pod }`.
}
workload-pods-doomed = { $count ->
    [1] Pod `{ $pod }` sắp bị trục xuất.
   *[other] { $count } pod sắp bị trục xuất, chẳng hạn `{ $pod }`.
}
workload-pods-refused = { $count } pod không tồn tại, vì API server từ chối tạo.
workload-pods-churn = Các pod của nó cứ bị loại bỏ rồi tạo lại, thành vòng lặp.
workload-objection-of = Nó không phù hợp với `{ $node }`. { $reason }
workload-scheduler-says = Scheduler báo: { $answer }
workload-pod-collected = Bộ thu gom pod gỡ bỏ `{ $pod }` trong vòng 80 giây, sau đó nó có thể được thay thế.
workload-pod-never-evicted = `{ $pod }` chấp nhận node unreachable vô thời hạn, nên không bao giờ bị trục xuất hay thay thế.
workload-pod-evicted-later = `{ $pod }` sẽ bị trục xuất sớm nhất lúc { $time }: node bị gắn taint từ { $tainted }, và pod chấp nhận taint đó trong { $seconds } giây.
workload-pod-eviction-due = `{ $pod }` sẽ bị trục xuất lúc { $time }.
workload-pod-awaits-taint = Việc đếm ngược để trục xuất `{ $pod }` chỉ bắt đầu khi node bị gắn taint `NoExecute`.
workload-failed-pods-remain = { $count } pod thất bại vẫn được liệt kê. Pod như vậy không giữ tài nguyên, và còn đó cho đến khi bị xóa.
workload-loop-timed = Các pod của nó chỉ chấp nhận `{ $taint }` trên `{ $node }` trong { $seconds } giây, và đến nay { $count } pod đã bị trục xuất.
workload-loop-untolerated = Các pod của nó không chấp nhận `{ $taint }` trên `{ $node }`, và { $count } pod đã bị trục xuất ngay khi đến.
workload-loop-returns = Scheduler không đọc `tolerationSeconds`, nên có thể đưa từng pod thay thế trở lại node đó.
workload-loop-node-name = Template đặt `nodeName`, nên mỗi pod thay thế đều bỏ qua scheduler và quay lại `{ $node }`.
workload-loop-refused = Đến nay kubelet đã đánh dấu { $count } pod của nó là thất bại.
workload-on-one-node = { $count ->
    [1] Pod duy nhất của nó nằm trên `{ $node }`.
   *[other] Cả { $count } pod đều nằm trên `{ $node }`.
}
workload-on-nodes = Các pod của nó nằm trên { $count } node: { $nodes }.
workload-in-zones = Theo zone, chúng nằm ở { $zones }.
workload-never-rebalanced = { $nodes } còn chỗ, nhưng Kubernetes không bao giờ cân bằng lại các pod đang chạy. Chỉ pod mới có thể lên đó, như sau `kubectl rollout restart`.
workload-never-rebalanced-zone = Tất cả đều ở zone `{ $zone }`. { $nodes } ở zone khác còn chỗ, nhưng Kubernetes không bao giờ cân bằng lại các pod đang chạy.
workload-fits-nowhere-else = Không node nào khác nhận được chúng. Gần đạt nhất là `{ $node }`. { $reason }

shell-sleeping = Đang sleep đến { $time }.
shell-private-variable = biến shell `{ $name }`
tab-opened = `{ $file }` đang mở trong trình soạn thảo. Lệnh nào dùng tệp này sẽ đọc nội dung bạn gõ ở đó.
tab-copy-from-address = Trang này không tải gì xuống. Hãy mở địa chỉ này, sao chép nội dung và dán vào bên dưới:
tab-awaits-text = Tệp `{ $file }` trống đang mở trong trình soạn thảo. Hãy dán nội dung từ địa chỉ vào đó, rồi chạy lại lệnh.

drawing-open = Tạo hình minh họa
drawing-title = Hình minh họa
drawing-purpose = Một tệp SVG tự chạy trong README, bài viết hoặc slide.
drawing-from = Thời điểm bắt đầu
drawing-to = Thời điểm kết thúc
drawing-nodes = Chỉ các node này
drawing-namespaces = Chỉ các namespace này
drawing-still = Không chuyển động
drawing-download = Tải hình xuống
drawing-not-a-time = `{ $text }` không phải là thời gian. Hãy viết dạng `90`, `1m30s` hoặc `1:30`.
drawing-backwards = Thời điểm bắt đầu nằm sau thời điểm kết thúc.
drawing-empty = Không có node hay pod nào để vẽ.
drawing-unknown-node = Không có node `{ $node }` để vẽ. Hãy nhập tên, hoặc một label như `disk=ssd`.
drawing-unknown-namespace = Không có namespace `{ $namespace }`.
drawing-after-end = Kịch bản kết thúc lúc { $end }, trước thời điểm bắt đầu. Hãy nhập thời điểm kết thúc để vẽ phần sau đó.
drawing-too-large = Cluster quá lớn để vẽ (node: { $nodes }, pod: { $pods }). Một hình chứa tối đa { $most_nodes } node và { $most_pods } pod. Hãy chọn node theo tên hoặc theo label như `disk=ssd`, hoặc chọn một namespace.
drawing-too-busy = Đến { $time } có quá nhiều việc xảy ra cho một hình. Hãy chọn đoạn ngắn hơn.
drawing-failure = Lệnh ở dòng { $line } thất bại, và hình cho thấy điều đó.
drawing-stuck = Có một lệnh không bao giờ xong, nên hình kết thúc khi lệnh còn đang chờ.

figure-title = Một cluster Kubernetes từ { $from } đến { $to }
figure-title-still = Một cluster Kubernetes lúc { $time }
figure-zone = zone { $zone }
figure-silent = không phản hồi
figure-absent = không có node này
figure-evicted = Taint `{ $taint }` trục xuất { $pods }.
figure-preempted = `{ $by }` chiếm chỗ của { $pods }.
figure-failed = Lệnh thất bại với mã thoát { $code }.
figure-command = Lúc { $time }, lệnh này chạy: `{ $command }`.
figure-at = Lúc { $time }: { $sentence }
figure-state = Đây là cluster lúc { $time }.
figure-node = Có node `{ $node }`.
figure-badge = `{ $node }` được đánh dấu `{ $badge }`.
figure-pod = `{ $pod }` ở trên `{ $node }` ({ $status }).
figure-pod-waits = `{ $pod }` chưa có node ({ $status }).
