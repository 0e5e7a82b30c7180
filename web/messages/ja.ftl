### Model-translated and not reviewed. The English, with comments, is in messages/en.

language-name = 日本語
language-menu = 言語 (Language)…
language-title = 言語
language-label = モデルによる翻訳
language-note = schedlab に付属する翻訳はモデルによるもので、レビューされていません。誤りは、このサイトの運営者に知らせるか、schedlab のソースの `web/messages` への変更として送ってください。
language-unavailable = その言語をダウンロードできませんでした。接続を確認して、もう一度お試しください。
author-no-such-section = 翻訳元の「{ $title }」というセクションがありません
embed-loop = 繰り返す
embed-compact = コンパクト

advice-untried = 修正案は試してから提示しますが、ここでは試すのに時間がかかりすぎます。
advice-pods-stay-pending = 新しいPodはPendingのままになります。
advice-daemon-has-no-pods = DaemonSetはPodを1つも起動しません。
advice-replica-needs-domain = { $domain ->
    [node] レプリカごとに別々のノードが必要です。
    [zone] レプリカごとに別々のゾーンが必要です。
   *[other] レプリカごとに別々の`{ $key }`ドメインが必要です。
}
advice-usable-domains = { $domain ->
    [node] Podが使えるノードは{ $count }台だけです。
    [zone] Podが使えるゾーンは{ $count }個だけです。
   *[other] Podが使える該当ドメインは{ $count }個だけです。
}
advice-some-stay-pending = { $total ->
    [1] PodはPendingのままになります。
   *[other] { $total }個中{ $count }個のPodがPendingのままになります。
}
advice-fix-both = { $first }。{ $second }
advice-fix-make-way = `maxUnavailable: { $count }`にして古いPodに場所を空けさせる
advice-fix-after-apply = 適用後に`{ $command }`を実行する
advice-fix-change-to = `{ $value }`に変更する
advice-fix-tolerate = { $taints }を許容する
advice-fix-replicas = レプリカを{ $count }個にする
advice-near-miss-title = tolerationがわずかに不一致
advice-near-miss = これはtaint `{ $taint }`に一致しません。
advice-near-miss-key = tolerationのキーは`{ $key }`で、大文字と小文字は区別されます。
advice-near-miss-no-value = `value`も`operator: Exists`もないため、空の値にしか一致しません。
advice-near-miss-value-case = tolerationの値は`{ $value }`で、大文字と小文字は区別されます。
advice-near-miss-value = tolerationの値は`{ $value }`です。
advice-near-miss-effect = 対象のeffectは`{ $effect }`だけです。
advice-near-miss-no-number = `{ $operator }`は先頭に0のない整数にしか一致しませんが、taintの値はそうではありません。
advice-near-miss-equal = { $operator ->
    [Gt] `Gt`ではtaintの値が{ $bound }より大きい必要があり、等しい場合は一致しません。
   *[Lt] `Lt`ではtaintの値が{ $bound }より小さい必要があり、等しい場合は一致しません。
}
advice-near-miss-reversed = { $operator ->
    [Gt] `Gt`ではtaintの値が{ $bound }より大きい必要があります。向きが逆かもしれません。
   *[Lt] `Lt`ではtaintの値が{ $bound }より小さい必要があります。向きが逆かもしれません。
}
advice-near-miss-outcome = { $effect ->
    [PreferNoSchedule] スケジューラーは引き続き{ $nodes }を避けます。
    [NoExecute] Podは{ $nodes }に配置されず、そこで動き続けることもできません。
   *[NoSchedule] Podは{ $nodes }に配置されません。
}
advice-near-miss-fatal = ほかに合うノードがないため、Pendingのままになります。
advice-near-miss-fix = `{ $taint }`に合わせる
advice-shadowed-title = 隠されたtoleration
advice-shadowed = { $number }番目のtolerationも同じ`NoExecute`のtaintに一致し、タイマーは最初に一致したもので決まります。
advice-shadowed-other-time = Podが許容するのは{ $meant }秒ではなく{ $actual }秒で、その後退避されます。
advice-shadowed-timed = Podが許容するのは無期限ではなく{ $actual }秒で、その後退避されます。
advice-shadowed-for-ever = Podは{ $meant }秒ではなく無期限に許容し、退避されることはありません。
advice-shadowed-fix-remove = { $number }番目のtolerationを削除する
advice-shadowed-fix-move = { $number }番目のtolerationの前に移す
advice-everything-title = すべてを許容
advice-everything = キーがないため、cordonを含むすべてのtaintに一致します。Podはdrainしたノードにすぐ戻ることがあり、停止したノードからも退避されません。
advice-everything-no-schedule = キーがないため、cordonを含むすべての`NoSchedule`のtaintに一致します。Podはdrainしたノードにすぐ戻ることがあります。
advice-everything-no-execute = キーがないため、`unreachable`を含むすべての`NoExecute`のtaintに一致します。Podは停止したノードから退避されません。
advice-everything-name-them = 許容すべきtaintを明示してください。
advice-everything-fix-narrow = `{ $key }`だけを許容する
advice-everything-fix-remove = tolerationを削除する
advice-loop-title = 退避ループ
advice-loop-node-name = `nodeName`により代わりのPodはすべて`{ $node }`に送られ、そこで`{ $taint }`によってただちに退避されます。
advice-loop = { $seconds ->
    [0] このtolerationがあると代わりのPodも{ $nodes }に入れるため、そこでただちに再び退避されます。
   *[other] このtolerationがあると代わりのPodも{ $nodes }に入れるため、そこで{ $seconds }秒後に再び退避されます。
}
advice-loop-fix-fence = { $nodes }に`{ $taint }`を追加する
advice-loop-fix-stay = 無期限に許容する
advice-permitted-title = 許可するだけで引き寄せない
advice-permitted = これでPodは{ $nodes }に入れますが、引き寄せられるわけではなく、{ $others }に配置されることも同様にありえます。そこで動かしたい場合は`nodeSelector`を追加してください。
advice-permitted-no-label = そのノードを区別するlabelがまだないため、まず`{ $label }`などを付けてください。
advice-permitted-fix-select = `{ $label }`を選択する
advice-permitted-fix-label = { $nodes }にlabel `{ $label }`を付ける
advice-tainted-title = 選択したノードにtaintあり
advice-tainted = { $count ->
    [1] これは{ $nodes }だけを選択しますが、そのtaint `{ $taint }`が許容されていません。
   *[other] これは{ $nodes }だけを選択しますが、どのノードにも`{ $taint }`などの許容されていないtaintがあります。
}
advice-master-title = 古いコントロールプレーンのキー
advice-master = Kubernetes 1.25以降、コントロールプレーンのノードのtaintは`…/master`ではなく`{ $key }`です。このtolerationではPodはそれらのノードに入れません。
advice-no-node-title = 選択されるノードがない
advice-no-node-label = label `{ $label }`を持つノードがありません。
advice-no-node-relabel = ノードにlabelを付けるか、ここを変更してください。
advice-no-node = これをすべて満たすノードがありません。
advice-no-node-closest = 最も条件に近いのは`{ $node }`です。
advice-not-in-title = NotInの条件が打ち消し合う
advice-not-in = 各条件は選択肢であり、ノードはどれか1つを満たせば十分です。`{ $label }`を持つノードは一方を満たさなくてももう一方を満たすため、Podはそこに配置されえます。値を1つの`NotIn`にまとめてください。
advice-not-in-fix = 条件をまとめる
advice-affinity-title = 近くに置く相手のPodがない
advice-affinity-no-pod = namespace `{ $namespace }`に`{ $selector }`に一致するPodがありません。一致するPodが動くまで、新しいPodはPendingのままになります。
advice-affinity-no-pod-elsewhere = 指定されたnamespaceに`{ $selector }`に一致するPodがありません。一致するPodが動くまで、新しいPodはPendingのままになります。
advice-affinity-split = 1つのPodが必須の条件すべてに一致する必要がありますが、{ $selectors }をあわせ持つPodはありません。それらのPodが同じノードにあっても、新しいPodはPendingのままになります。
advice-affinity-fix = 条件をpreferredにして個別に照合させる
advice-caps-title = anti-affinityがレプリカ数を制限
advice-caps-fix = anti-affinityをpreferredにする
advice-deadlock-title = ロールアウトがデッドロックする
advice-deadlock-anti-affinity = { $domain ->
    [node] anti-affinityにより、各レプリカがノードを1台ずつ占めます。
    [zone] anti-affinityにより、各レプリカがゾーンを1つずつ占めます。
   *[other] anti-affinityにより、各レプリカが`{ $key }`ドメインを1つずつ占めます。
}
advice-deadlock-port = ホストポート{ $port }により、各レプリカがノードを1台ずつ占めます。
advice-deadlock-zero = 更新時、新しいPodはPendingのままになり、`maxUnavailable`が0のため古いPodも場所を空けません。
advice-deadlock-rounded = 更新時、新しいPodはPendingのままになり、`maxUnavailable`({ $replicas }の{ $percentage })が0に切り捨てられるため古いPodも場所を空けません。
advice-deadlock-fix = `maxUnavailable: 1`にする
advice-topology-title = 不明なトポロジーキー
advice-topology-blocks = label `{ $key }`を持つノードがないため、新しいPodはPendingのままになります。
advice-topology-soft-spread = label `{ $key }`を持つノードがないため、このPodの`ScheduleAnyway`制約はどれも効果がありません。
advice-topology-anti-affinity = label `{ $key }`を持つノードがないため、この条件ではPodは引き離されません。
advice-topology-preference = label `{ $key }`を持つノードがないため、この優先条件は効果がありません。
advice-topology-relabel = ノードにlabelを付けるか、ノードが持つキーを使ってください。
advice-spread-title = 分散制約がPodを数えない
advice-spread-no-selector = `labelSelector`がないため、Podを1つも数えません。
advice-spread-empty-selector = 空の`labelSelector`はPodを1つも数えません。
advice-spread-no-match = このPod自身を含め、`{ $selector }`に一致するPodがありません。
advice-spread-outcome = { $domain ->
    [node] この制約では何も分散されず、すべてのPodが1台のノードに集まる可能性があります。
    [zone] この制約では何も分散されず、すべてのPodが1つのゾーンに集まる可能性があります。
   *[other] この制約では何も分散されず、すべてのPodが1つの`{ $key }`ドメインに集まる可能性があります。
}
advice-spread-fix = `{ $labels }`を持つPodを数える
advice-unusable-title = 分散制約が使えないノードを数える
advice-unusable-not-selected = `{ $node }`は選択されていません。
advice-unusable-tainted = `{ $node }`にはtaint `{ $taint }`があります。
advice-unusable-out-of-reach = `{ $node }`からはPodのボリュームを使えません。
advice-unusable-too-small = `{ $node }`は小さすぎます。
advice-unusable-counts = { $domain ->
    [node] それでも、Podが{ $count }個のノードとして数えられます。
    [zone] それでも、Podが{ $count }個のゾーンとして数えられます。
   *[other] それでも、Podが{ $count }個の`{ $key }`ドメインとして数えられます。
}
advice-unusable-cap = { $domain ->
    [node] そのため`maxSkew`により、使える各ノードのPodは{ $most }個までになります。
    [zone] そのため`maxSkew`により、使える各ゾーンのPodは{ $most }個までになります。
   *[other] そのため`maxSkew`により、使える各ドメインのPodは{ $most }個までになります。
}
advice-unusable-pending = 配置できるレプリカは{ $replicas }個中{ $room }個だけで、残りはPendingのままになります。
advice-unusable-not-yet = Podが{ $count }個を超えると、新しいPodはPendingのままになります。
advice-unusable-fix = `{ $field }: Honor`にする
advice-planned-title = 存在しないaffinityの種類
advice-planned = `…RequiredDuringExecution`は計画されただけで実装されていないため、kubectlはこのマニフェストを拒否します。affinityが確認されるのはPodのスケジュール時だけです。実行中のPodを退避させるには`NoExecute`のtaintを使ってください。
advice-fit-title = どのノードにも収まらない
advice-fit-too-large = { $all ->
    [yes] Podは{ $amount }を要求しますが、最大のノードでも{ $most }です。Pendingのままになります。
   *[no] Podは{ $amount }を要求しますが、使える中で最大のノードでも{ $most }です。Pendingのままになります。
}
advice-fit-none = { $all ->
    [yes] Podは{ $amount }を要求しますが、それを持つノードがありません。Pendingのままになります。
   *[no] Podは{ $amount }を要求しますが、使えるノードの中にそれを持つものがありません。Pendingのままになります。
}
advice-fit-together = { $all ->
    [yes] Podは{ $amount }を要求しますが、ほかの要求と同時に満たせるノードがありません。Pendingのままになります。
   *[no] Podは{ $amount }を要求しますが、使えるノードの中にほかの要求と同時に満たせるものがありません。Pendingのままになります。
}
advice-fit-fenced = `{ $node }`には十分ありますが、そのtaint `{ $taint }`が許容されていません。
advice-port-title = ホストポートの競合
advice-port = ホストポート{ $port }/{ $protocol }は各ノードに1つしかありません。
advice-port-rival = `{ $rival }`もこれを使うため、残るノードは{ $count }台です。
advice-daemon-title = DaemonSetのPodの空きがない
advice-daemon = { $nodes }はほかのPodで埋まっており、DaemonSetのPodにノードの優先枠はありません。どれかがなくなるまでPendingのままになります。優先度がもっと高ければ、プリエンプトできます。
advice-daemon-fix = `priorityClassName: { $class }`にする
advice-stuck-title = StatefulSetが停滞
advice-stuck = `{ $pod }`は古いテンプレートのままPendingです。順序付きのStatefulSetはこのPodがReadyになるまで何も更新しないため、削除するまで新しいテンプレートは反映されません。
advice-stuck-fix = `{ $pod }`を削除する
advice-immediate-title = ボリュームがPodより先に配置される
advice-immediate-stranded = クラス`{ $class }`は`Immediate`でバインドするため、PVC `{ $claim }`のボリュームは{ $place }に作られましたが、そこにPodが使えるノードはありません。ボリュームは移動できません。`WaitForFirstConsumer`のクラスでPVCを作り直してください。
advice-immediate = クラス`{ $class }`は`Immediate`でバインドするため、`{ $claim }`の新しいボリュームはPodのスケジュール前に作られます。
advice-immediate-anywhere = { $domain ->
    [node] { $count }台のノードのどれに作られるかわかりません。
    [zone] { $count }個のゾーンのどれに作られるかわかりません。
   *[other] { $count }個の`{ $key }`ドメインのどれに作られるかわかりません。
}
advice-immediate-outcome = Podはその場所に従う必要があり、できなければPendingのままです。`WaitForFirstConsumer`のクラスを使ってください。
advice-immediate-fix-wait = `{ $class }`を`WaitForFirstConsumer`にする
advice-immediate-fix-other = クラス`{ $class }`を使う
advice-volume-title = ロールアウトが自身のボリュームを待つ
advice-volume-one-pod = PVC `{ $claim }`は`ReadWriteOncePod`です。更新時、新しいPodはPendingのままになり、古いPodは新しいPodがReadyになるまでボリュームを手放しません。
advice-volume-one-node = PVC `{ $claim }`は`ReadWriteOnce`です。更新時、別のノードの新しいPodはMulti-Attachエラーで`ContainerCreating`のままになり、古いPodは新しいPodがReadyになるまでボリュームを手放しません。
advice-volume-fix = `Recreate`戦略を使う
advice-blocks-title = PDBが退避を一切許可しない
advice-blocks-none-unavailable = 利用不可のPodは1つも認められません。
advice-blocks-all-available = すべてのPodが常に利用可能である必要があります。
advice-blocks-no-controller = これはPodのコントローラーの`replicas`から計算されますが、Podにコントローラーがありません。
advice-blocks-needs = 利用可能なPodが{ $count }個必要です。
advice-blocks-rounded = { $percentage }は切り上げでPod { $count }個になります。
advice-blocks-pods = Podは{ $count }個しかありません。
advice-blocks-outcome = 退避はすべて拒否されるため、drainは終わりません。
advice-blocks-fix-allow = Pod 1個の利用不可を許可する
advice-blocks-fix-need = 必要なPodを{ $count }個にする
advice-idle-title = PDBが何も保護しない
advice-idle-no-selector = `selector`のないPDBはPodを選択しないため、このPDBがdrainを止めることはありません。
advice-idle-no-pods = namespace `{ $namespace }`にPodがないため、このPDBがdrainを止めることはありません。
advice-idle-no-match = namespace `{ $namespace }`に`{ $selector }`に一致するPodがないため、このPDBがdrainを止めることはありません。
advice-idle-elsewhere = `{ $workload }`は一致しますが、`{ $namespace }`にあります。
advice-idle-fix = `{ $workload }`のPodを選択する
advice-unscaled-title = PDBがスケールを持たないPodを選択
advice-unscaled-job = これは`{ $workload }`のPodを選択しますが、計算の基準となる`replicas`がありません。完了済みも含めそのPodが1つでもある間、PDBは退避を許可せず、対象のPodがあるノードのdrainは終わりません。
advice-unscaled-daemon = これは`{ $workload }`のPodを選択しますが、計算の基準となる`replicas`がありません。PDBは退避を許可せず、対象のPodがあるノードのdrainは終わりません。
advice-unscaled-padded = これは`{ $workload }`のPodも選択します。それらは実行中は利用可能と数えられるため、drainは`minAvailable`の意図より多くほかのPodを退避させる可能性があります。
advice-unscaled-fix = JobのPodを除外する
advice-overlap-title = PDBの重複
advice-overlap = PDB `{ $budget }`も`{ $workload }`のPodを選択します。2つのPDBの対象になったPodは一切退避できないため、drainは失敗します。一方のPDBを削除するか、selectorを絞ってください。
advice-caveat-title = シミュレーション対象外
amount-cpus = { $count } CPU
amount-cpus-decimal = { $amount } CPU
amount-memory = メモリ{ $amount }
amount-other = `{ $resource }` { $amount }
amount-name-cpu = CPU
amount-name-memory = メモリ
amount-name-ephemeral-storage = エフェメラルストレージ
answer-all-well = クラスターに問題はありません。
answer-all-well-in = namespace `{ $namespace }`に問題はありません。
answer-wrong = 問題が{ $count }件あります。
answer-none-selected = 一致するものはありません。
answer-not-shown = ここでは省略: { $subjects }。`-o json`ですべて表示できます。
answer-ask-further = 詳細と修正案は、`{ $command }`のように個別に指定して確認してください。
answer-related = 関連: `{ $command }`
answer-more-caveats = `-o json`で、シミュレーション対象外に関する注記をあと{ $count }件表示できます。
answer-fixes = { $count ->
    [1] 次の修正はクラスターのコピーで有効でした:
   *[other] 次の修正はどれもクラスターのコピーで有効でした:
}
answer-nodes-for = Pod `{ $pod }`から見た各ノード:
answer-when-scheduled = スケジュールされた時点({ $time }):
answer-latest-attempt = スケジューラーの直近の試行({ $time }):
answer-if-scheduled-now = 今スケジュールした場合:
answer-nodes-and-more = { $nodes }ほか{ $count }台
answer-more-nodes = … ほか{ $count }台のノード(`-o json`で表示できます)
answer-chosen = 選択
answer-tied = 同点
answer-fits = 配置可
answer-blocked = 配置不可
answer-not-examined = 未評価
answer-score = スコア { $total } = { $parts }
assist-fix-change-to = { $text }に変更する
assist-syntax = 正しいYAMLではありません: { $problem }
assist-tab = インデントにタブが使われていますが、YAMLではスペースしか使えません。置き換えてください。
assist-non-breaking-space = ノーブレークスペース(U+{ $code })は単語の一部として読まれます。通常の半角スペースに置き換えてください。
assist-typographic-space = 特殊なスペース(U+{ $code })は単語の一部として読まれます。通常の半角スペースに置き換えてください。
assist-invisible-character = 不可視文字(U+{ $code })は単語の一部として読まれます。削除してください。
assist-curly-quotes = 曲がった引用符は値の一部として読まれます。まっすぐな引用符を使ってください。
assist-look-alike = { $character }は、YAMLに必要な{ $meant }に似ているだけの別の文字です。置き換えてください。
assist-missing-space = コロンの後にスペースがないと、キーの終わりになりません。スペースを追加してください。
assist-indented-more = { $line }行目よりインデントがスペース{ $count }個分深くなっています。そろえてください。
assist-indented-less = { $line }行目よりインデントがスペース{ $count }個分浅くなっています。そろえてください。
assist-lost-indentation = インデントが失われ、すべてのフィールドがトップレベルにあります。インデントし直してください。
assist-partly-lost-indentation = 一部の行のインデントが失われているようです。YAMLでは階層を表すのにインデントが必要です。
assist-code-fence = MarkdownのコードフェンスはYAMLの一部ではありません。削除してください。
assist-template = { "{{ }}" }は未展開のテンプレートです。helm templateを実行するか、値を直接書いてください。
assist-many-places = 該当箇所は{ $count }か所あります。
assist-fragment = これはPodの一部で、単独では適用できません。Podかワークロードのテンプレートに入れてください。
assist-fix-invisible = 不可視文字を置き換える
assist-fix-quotes = 引用符をまっすぐにする
assist-fix-space = コロンの後にスペースを追加する
assist-fix-fences = フェンスを削除する
assist-fix-punctuation = 通常の半角記号を使う
assist-fix-fragment = Podに入れる
assist-fix-tabs = 各タブをスペース{ $count }個に置き換える
assist-fix-indentation = インデントを復元する
assist-fix-indentation-with = インデントを復元する: { $choices }
assist-fix-indentation-under = `{ $key }`({ $line }行目)は`{ $parent }`の下
assist-fix-indentation-top = `{ $key }`({ $line }行目)はトップレベル
assist-fix-move-right = { $block ->
    [yes] { $line }行目とその配下をスペース{ $count }個分右に移す
   *[no] { $line }行目をスペース{ $count }個分右に移す
}
assist-fix-move-left = { $block ->
    [yes] { $line }行目とその配下をスペース{ $count }個分左に移す
   *[no] { $line }行目をスペース{ $count }個分左に移す
}
assist-not-an-object = これはKubernetesオブジェクトではありません。オブジェクトはapiVersion、kind、metadataを持つマップです。
assist-not-set = { $field }が設定されていません。どのオブジェクトにも、v1とPodのようなapiVersionとkindが必要です。
assist-not-set-misspelled = { $field }が設定されていません。ここは「{ $field }」の誤りではありませんか？
assist-unknown-kind = Kubernetes { $release }のバージョン「{ $version }」にkind「{ $kind }」はありません。
assist-kind-came-later = これは{ $release }で導入されました。
assist-use-release = 使うには、スクリプトを`lab use kubernetes { $release }`で始めてください。
assist-kind-version = kind { $kind }は{ $version }にあります。
assist-kind-rewrite = フィールドが異なるため、そのバージョン向けにオブジェクトを書き直す必要があります。
assist-kind-rolling-update = そのバージョンでは、テンプレートを変更するとPodが置き換えられます。従来の動作を保つには`updateStrategy.type: OnDelete`を設定してください。
assist-fix-convert = { $version }に変換する
assist-unknown-field = { $path }は不明なフィールドです。
assist-no-such-field = { $type_name }にこの名前のフィールドはありません。
assist-field-came-later = このフィールドはKubernetes { $first }で導入されましたが、このクラスターは{ $release }です。
assist-field-removed = このフィールドがあるのはKubernetes { $release }までです。
assist-field-planned = この種類のaffinityは計画されただけで、実装されていません。
assist-did-you-mean = { $meant }の誤りではありませんか？
assist-belongs-at-top = 「{ $field }」はトップレベルに書きます。
assist-belongs-under = 「{ $field }」は{ $path }の下に書きます。
assist-unreadable = { $path }を読み取れません。
assist-must-be-string = 文字列である必要があります。
assist-must-be-string-not-boolean = 文字列である必要がありますが、YAMLはtrue、false、yes、no、on、offを真偽値として読みます。引用符で囲んでください。
assist-must-be-string-not-number = 文字列である必要がありますが、YAMLは数値として読みます。引用符で囲んでください。
assist-must-be-string-not-map = 文字列である必要があります。コロンとスペースを含む場合は引用符で囲んでください。
assist-must-be-boolean = trueかfalseである必要があります。
assist-must-be-at-most = { $most }以下の整数である必要があります。
assist-must-be-number = 単位や引用符のない整数である必要があります。
assist-must-be-number-or-string = 整数か文字列である必要があります。
assist-must-be-quantity = 2、500m、128Miのような数量である必要があります。
assist-must-be-time = 2025-01-01T00:00:00Zのような時刻である必要があります。
assist-must-be-base64 = base64でエンコードする必要があります。Secretでは、平文はstringDataの下に書けます。
assist-must-be-list = リストである必要があります。各項目をハイフンとスペースで始めてください。
assist-must-be-map = キーと値のマップである必要があります。
assist-must-be-map-not-list = リストではなくマップである必要があります。ハイフンを削除してください。
assist-must-be-map-not-text = マップである必要があります。コロンの後にスペースを入れて、key: valueと書いてください。
assist-repeated-key = { $key }は{ $line }行目にもあります。有効なのはこちらだけなので、2つをまとめてください。
assist-boolean-key = YAMLは{ $written }を真偽値として読むため、このキーは「{ $key }」になります。引用符で囲んでください。
assist-octal = YAMLは0で始まる数を8進数として読むため、{ $written }は{ $value }になります。
assist-from-node-label = ノードのlabel
assist-from-pod-label = Podのlabel
assist-from-node = ノード
assist-from-namespace = namespace
assist-from-priority-class = PriorityClass
assist-from-plugin = プラグイン
assist-from-resource = リソース
assist-from-kubernetes = Kubernetesが設定

author-at-line = { $line }行目: { $problem }
author-index-version = このインデックスはバージョン{ $version }ですが、このリリースが読めるのはバージョン{ $own }です
author-listed-twice = { $file }が2回記載されています。一方を削除してください
author-bad-file = `{ $file }`はレッスンのファイルではありません。インデックスと同じ場所かその下のフォルダーにある.mdファイルを、英字、数字、`-`、`_`、`.`を使って指定してください
author-too-large = レッスンの上限である{ $limit } KiBを超えています。分割してください
author-too-many-blocks = 1つのレッスンに書けるコマンドのブロックは{ $limit }個までです。分割してください
author-no-title = レッスンはタイトルで始めます。`# Taints`のような行を追加してください
author-lesson-version = このレッスンは形式{ $version }ですが、このリリースが読めるのは形式{ $own }です
author-not-a-lesson = これはレッスンではありません。レッスンの1行目は`<!-- schedlab lesson { $own } -->`です
author-second-setup = 2つ目の`sh setup`ブロックです。1つ目にまとめてください
author-no-setup = `sh setup`ブロックがありません。クラスターを構築するブロックを追加してください
author-no-statement = このブロックの前に、目標を示す段落を置いてください
author-no-question = このリストの前に、質問の段落を置いてください
author-no-answer = この選択肢の直後に、答えを示す`sh run`ブロックを置いてください
author-nested-goal = 目標はリスト、引用、`<details>`の中には置けません。外に出してください
author-stray-solution = この解答は、対応する目標の後の`<details>`に入れてください
author-too-deep = 入れ子の深さが上限の{ $limit }を超えています
author-stray-fold-end = この`</details>`に対応する開始タグがありません。削除するか、上に開始タグを置いてください
author-fold-needs-blank-line = `<details><summary>…</summary>`の後と`</details>`の後に空行を入れてください
author-unclosed-fold = この`<details>`が閉じられていません。空行の後に`</details>`を置いて閉じてください
author-unknown-block = `{ $fence }`というブロックの種類はありません。`sh setup`、`sh run`、`sh goal`、`sh solution`、または単に`sh`と書いてください
card-usage = { $requested } / { $allocatable }
card-heartbeats = ハートビート送信中
card-no-heartbeat = インポート以降ハートビートなし
card-last-heartbeat = 最終ハートビート { $clock }
card-every-node-down = 全ノード停止中はtaintなし
card-zone-mostly-down = ゾーンの大半が停止中はtaintなし
card-evicted = Pod退避済み
card-nothing-to-evict = 退避するPodなし
card-not-ready-in = { $seconds }秒後にNotReady
card-not-ready-at = { $clock }にNotReady
card-tainted-in = { $seconds }秒後にtaint付与
card-tainted-at = { $clock }にtaint付与
card-tainted = taint付与済み
card-evicted-in = { $seconds }秒後にPod退避
card-evicted-at = { $clock }にPod退避
card-actions = { $node }の操作
card-zone = ゾーン { $zone }
card-more-pods = ほか{ $count }個
card-requested = { $resource }: { $usage }を要求済み
card-more-labels = ほか{ $folded }個のlabel
card-add-taint = + taint
card-add-label = + label
card-tolerated = 許容
card-not-tolerated = 許容なし
card-edit-taint = taint { $taint }を編集
card-remove-taint = taint { $taint }を削除
card-edit-label = label { $label }を編集
card-remove-label = label { $label }を削除
card-close = 閉じる
card-show-less = 折りたたむ
card-ready = Ready
card-cut-off = 切断中
card-cpu = CPU
card-mem = メモリ
card-stages-of-failure = 障害の段階
card-cordoned = cordon中
caveat-resource-claims = ResourceClaimはシミュレートされません。実際のクラスターでは、デバイスに空きのあるノードも必要です。
caveat-no-operator = { $kind } `{ $name }`はカスタムリソースで、そのオペレーターはシミュレートされません。オペレーターが行うはずの作成、スケール、置き換えは行われません。
caveat-operator = { $kind } `{ $name }`はカスタムリソースで、そのオペレーターはシミュレートされません。元の{ $count }個のPodを維持し、なくなったPodは同じ名前で作り直すと仮定します。PDBはその数を基準に計算します。
caveat-not-ready = `{ $pod }`は、シミュレートされない理由でReadyではありませんでした。その状態は変わらず、代わりのPodはReadyになると仮定します。
caveat-scheduler = スケジューラー`{ $scheduler }`はシミュレートされません。デフォルトのスケジューラーと同じようにPodを配置すると仮定します。
caveat-resize = インプレースリサイズはシミュレートされません。Podは作成時の要求量を保ちます。
caveat-was-resizing = `{ $pod }`はインプレースリサイズ中でしたが、これはシミュレートされません。specの要求量で計算します。
caveat-pod-security = Pod Securityはシミュレートされません。namespace `{ $namespace }`は`{ $level }`を強制しているため、実際のクラスターはそれを満たさない新しいPodを拒否します。
caveat-autoscaler = オートスケーラーはレプリカ数を範囲内に保ちます。
caveat-autoscaler-bounds = 負荷はシミュレートされないため、オートスケーラー`{ $name }`は`{ $target }`のレプリカを{ $least }〜{ $most }個に保つだけです。
caveat-autoscaler-idle = 負荷はシミュレートされないため、オートスケーラー`{ $name }`はここでは何もしません。実際のクラスターでは`{ $target }`のレプリカを{ $least }〜{ $most }個にします。
caveat-failing-image = イメージ`{ $image }`は{ $kind } `{ $name }`で失敗していました。その新しいPodも同じ障害になると仮定します。
caveat-run-times = ダンプからはJobの処理時間がわかりません。インポートしたPodは止められるまで動き続け、新しいPodは10秒後に成功します。
caveat-run-times-and-zones = ダンプからはJobの処理時間がわかりません。インポートしたPodは止められるまで動き続け、新しいPodは10秒後に成功します。タイムゾーンはシミュレートされないため、スケジュールはUTCとして読みます。
caveat-noted = { $note }
caveat-full-dump = 不足のないダンプを得るには、`{ $command }`を実行してください。
caveat-lacks-owner = ダンプに{ $kind } `{ $name }`がないため、そのPodは置き換えられません。
caveat-lacks-runtime-class = ダンプにRuntimeClass `{ $name }`がありません。存在し、インポートしたPodと同じ設定を新しいPodにも与えると仮定します。
caveat-lacks-priority-class = ダンプにPriorityClass `{ $name }`がありません。そのPodと同じ優先度を持つと仮定します。
caveat-lacks-storage-class = ダンプにStorageClass `{ $name }`がありません。新しいボリュームは、最初に使うPodのゾーンに作ると仮定します。
caveat-lacks-default-storage-class = ダンプにデフォルトのStorageClassがありません。新しいボリュームは、最初に使うPodのゾーンに作ると仮定します。
caveat-lacks-revision = ダンプにリビジョン`{ $name }`がありません。最新のものとの違いはコンテナだけだと仮定します。
caveat-lacks-claim = ダンプにPVC `{ $name }`がありません。そのボリュームはすべてのノードから使えると仮定します。
caveat-lacks-claim-in-zone = ダンプにPVC `{ $name }`がありません。そのボリュームは、使われていたゾーン`{ $zone }`に固定されていると仮定します。
caveat-lacks-volume = ダンプにPVC `{ $name }`のボリュームがありません。すべてのノードから使えると仮定します。
caveat-lacks-volume-in-zone = ダンプにPVC `{ $name }`のボリュームがありません。使われていたゾーン`{ $zone }`に固定されていると仮定します。
chip-eviction-now = 1秒以内に退避予定
chip-eviction-due = { $due }に退避予定
chip-evicted-for-memory = メモリ不足で退避
chip-evicted-for-disk = ディスク不足で退避
chip-restarts = { $status }、再起動{ $count }回
chip-no-node = ノード{ $name }なし
chip-tolerates = 無期限に許容
chip-unready = Running、未Ready
chip-nominated = { $node }にノミネート
chip-fits-nowhere = 配置可 0/{ $nodes }台
chip-volumes = ボリューム{ $count }個
chip-in-namespace = { $namespace } · { $status }
chip-with-volumes = { $status }、{ $volumes }
chip-title = { $namespace }/{ $name }: { $facts }
chip-label = { $name } { $facts }
chip-seconds = { $count }秒
chip-minutes = { $count }分
chip-hours = { $count }h
chip-days = { $count }日
chip-years = 数年
click-no-such-label = label `{ $key }={ $value }`を持つノードがありません。
click-has-taint = `{ $node }`にはすでにtaint `{ $taint }`があります。
click-has-label = `{ $node }`にはすでにlabel `{ $label }`があります。
click-bad-node-name = `{ $name }`はノード名に使えません。英小文字、数字、`-`、`.`を使い、先頭と末尾は英字か数字にしてください。
click-node-exists = `{ $name }`というノードはすでにあります。別の名前にしてください。
click-nothing = 追加または削除するものがありません。
click-no-effect = `{ $text }`の末尾にeffectがありません。`key=value:Effect`の形で書いてください。effectはNoSchedule、PreferNoSchedule、NoExecuteのいずれかです。
click-no-equals-sign = `{ $text }`に`=`がありません。labelは`key=value`の形で書いてください。
click-bad-key = `{ $key }`は有効なキーではありません。`example.com/`のような任意の接頭辞の後に、英字、数字、`-`、`_`、`.`を63文字以内で使い、先頭と末尾は英字か数字にしてください。
click-bad-value = `{ $value }`は有効な値ではありません。英字、数字、`-`、`_`、`.`を63文字以内で使い、先頭と末尾は英字か数字にしてください。
click-evicts-now = { $pods }がただちに退避されます。
click-evicts-later = { $pods }が{ $seconds }秒後の{ $clock }に退避されます。
click-evicts-nothing = 退避されるPodはありません。
clock-times-faster = { $speed }×
clock-with-key = { $name } ({ $key })
clock-one-second = +1秒
clock-next-event = 次のイベント
clock-previous-event = 前のイベント
clock-clock = 時計
clock-zoom-out = 縮小
clock-zoom-in = 拡大
clock-timeline = タイムライン
clock-pause = 一時停止
clock-play = 再生
clock-time = 時刻
clock-speed = 速度
clock-skip-ahead = スキップ
clock-interrupt = 中断
clock-blocked-commands = 待機中のコマンド
cronjob-next = `{ $subject }`はスケジュール`{ $schedule }`に従い、次のJobを{ $time }に開始します。
cronjob-never = スケジュール`{ $schedule }`に一致する日付がないため、`{ $subject }`がJobを開始することはありません。
cronjob-suspended = `{ $subject }`は一時停止中のため、`suspend`がfalseになるまでJobを開始しません。
cronjob-refused = APIサーバーが作成を拒否するため、`{ $subject }`はJobを開始できません。
cronjob-forbidden = `concurrencyPolicy`が`Forbid`で、Job `{ $job }`が終了していないため、`{ $subject }`は{ $time }に開始しませんでした。
cronjob-would-forbid = `concurrencyPolicy`が`Forbid`のため、Job `{ $job }`の実行中は開始しません。
cronjob-too-late = { $time }の実行は、`startingDeadlineSeconds`の{ $seconds }秒以内に開始できなかったためスキップされました。
cronjob-piles-up = 未終了のJobが{ $count }個あります。`concurrencyPolicy: Allow`のため、それでも新しいJobを開始します。
cronjob-latest = `{ $subject }`の最新のJobに問題があります。{ $job }
daemonset-well = `{ $subject }`は{ $nodes }台中{ $ready }台のノードにReadyなPodがあります。
daemonset-nowhere = { $nodes ->
    [0] クラスターにノードがないため、`{ $subject }`にはPodがありません。
    [1] `{ $subject }`は唯一のノードをスキップするため、Podを作成しません。
   *[other] `{ $subject }`は{ $nodes }台すべてのノードをスキップするため、Podを作成しません。
}
daemonset-short = `{ $subject }`は対象のノード{ $wanted }台中{ $ready }台でReadyです。{ $pods }
daemonset-outdated = { $count }個のPodが以前のテンプレートのままです。
daemonset-updating = { $is_stalled ->
    [yes] ロールアウトは{ $wanted }個中{ $updated }個を更新しました。ReadyでないPodはそれぞれ`maxUnavailable`に数えられ、残りの更新を止めることがあります。
   *[no] ロールアウトは{ $wanted }個中{ $updated }個を更新しました。
}
daemonset-no-reserved-room = ノードはDaemonSetのために空きを確保しません。そのPodの優先度は{ $priority }で、それより低いPodしかプリエンプトできません。
daemonset-skips-tainted = taint `{ $taint }`を許容しないため、{ $nodes }をスキップします。
daemonset-skips-unselected = { $count ->
    [1] `{ $first }`は選択していないためスキップします。{ $reason }
   *[other] { $nodes }は選択していないためスキップします。たとえば`{ $first }`の場合は次のとおりです。{ $reason }
}
daemonset-node-name = テンプレートで`nodeName`が`{ $node }`に設定されています。
daemonset-class-selector = RuntimeClass `{ $class }`がselector { $selector }を追加しますが、DaemonSetはノードを選ぶときにこれを読みません。そのため{ $nodes }向けのPodはPendingのままです。
daemonset-class-tolerations = { $nodes }にはPodが作られません。そのtaintを許容しているのはRuntimeClass `{ $class }`だけで、DaemonSetはそのtolerationを読まないためです。
download-engine-mismatch = ページとエンジンのリリースが異なります。ページを再読み込みしてください。
download-engine-stopped = エンジンが停止しました({ $detail })。
download-editor-offline = エディターをダウンロードできませんでした。接続を確認して、ページを再読み込みしてください。
download-engine-offline = エンジンのスクリプトをダウンロードできませんでした。接続を確認してください。
download-offline = { $file }をダウンロードできませんでした。接続を確認してください。
download-lesson-status = { $file }に対してサーバーが{ $status }を返しました。ファイルがあるか確認してください。
download-site-status = { $file }に対してサーバーが{ $status }を返しました。サイト全体がアップロードされているか確認してください。
download-not-wasm = { $file }をWebAssemblyとして読み込めませんでした。サーバーが.wasmファイルをそのまま送信していること、コンテンツセキュリティポリシーで'wasm-unsafe-eval'が許可されていることを確認してください。ブラウザーのメッセージ: { $detail }
download-not-utf8 = { $file }はUTF-8ではないため読み取れません。UTF-8で保存してください。
download-file-too-large = { $file }は、このページの1ファイルの上限である{ $limit } MiBを超えています。分割するか、schedlabのコマンドラインを使ってください。
download-dump-too-large = { $file }は、このページのダンプの上限である{ $limit } MiBを超えています。schedlabのコマンドラインを使うか、Namespaceを減らしてダンプを取得してください。
download-file-unreadable = { $file }を読み取れませんでした。フォルダーの場合は、中のファイルを選択してください。
download-module-mismatch = このページの一部が別のリリースのものです。ページを再読み込みしてください。
drain-clear = { $count ->
    [0] `{ $node }`のdrainを妨げるものはありません。退避するPodはありません。
   *[other] `{ $node }`をdrainすると、{ $count }個のPodを退避して約{ $seconds }秒で終わります。
}
drain-blocked = { $count ->
    [1] Pod { $pods }が残るため、`{ $node }`のdrainは終わりません。
   *[other] { $count }個のPod({ $pods })が残るため、`{ $node }`のdrainは終わりません。
}
drain-harms = `{ $node }`のdrainは終わりますが、{ $count }個のワークロードが別のノードに移りません。
drain-too-large = `{ $node }`のdrainは処理量が多く、ここでは試せません。実行して結果を確認してください。
drain-budget-runs-out = `{ $budget }`は最初の退避を許可します。その後代わりのPodがReadyにならないため、`{ $pod }`の退避は拒否します。
drain-node-cannot-confirm = ノードがPodの停止を確認できないため、Podは`Terminating`のままになり、drainは待ち続けます。
drain-finalizers = Pod `{ $pod }`にはファイナライザーがあるため、それが削除されるまで残ります。
drain-slow-stop = Pod `{ $pod }`は停止に10分より長くかかります。
drain-comes-back = { $is_pinned ->
    [yes] テンプレートで`nodeName`が設定されているため、`{ $workload }`の新しいPodはこのノードに戻ってきます。
   *[no] cordonのtaint `node.kubernetes.io/unschedulable`を許容するため、`{ $workload }`の新しいPodはこのノードに戻ってきます。
}
drain-fits-nowhere = `{ $workload }`の新しいPodはPendingのままになります。ほかのノードで最も条件に近いのは`{ $node }`です。{ $reason }
drain-no-other-node = 受け入れられるノードがほかにないため、`{ $workload }`の新しいPodはPendingのままになります。
drain-replacement-refused = APIサーバーは`{ $workload }`の新しいPodを拒否します: { $answer }
drain-fails-job = 退避されたPodは`backoffLimit`に数えられるため、`{ $workload }`は失敗します。
drain-brief-outage = `{ $workload }`はほかのノードにReadyなPodがないため、代わりのPodがReadyになるまで停止する可能性があります。
drain-needs-force = { $pods }にコントローラーがないため、kubectlは`--force`なしでは拒否します。代わりのPodは作られません。
drain-needs-empty-dir = { $pods }の`emptyDir`のデータが失われるため、kubectlは`--delete-emptydir-data`なしでは拒否します。
drain-needs-ignore-daemonsets = { $count }個のPodがDaemonSetに属するため、kubectlは`--ignore-daemonsets`なしでは拒否します。そのPodは残ります。
drain-static-pods = drainしてもstatic Pod { $pods }は動き続けます。
drain-needs-flags = { $count ->
    [0] `{ $node }`のdrainで退避するPodはありませんが、kubectlで開始するには`{ $command }`とする必要があります。
   *[other] `{ $node }`をdrainすると約{ $seconds }秒で{ $count }個のPodを退避しますが、kubectlで開始するには`{ $command }`とする必要があります。
}
drill-no-autoscaler = オートスケーラーはないものとします。失われたノードは戻らず、ノードの追加もありません。
drill-settled = Podがまだ変化していたため、クラスターが落ち着いた{ $seconds }秒後に障害を開始します。
drill-no-workloads = クラスターにワークロードがないため、障害の影響を受けるものはありません。
drill-label-unused = label `{ $label }`を持つノードがないため、ノードの喪失は1台ずつだけ試します。
drill-label-missing = ノード{ $nodes }にはlabel `{ $label }`がないため、どのグループの喪失にも含まれません。
drill-already-down = ノード{ $nodes }はすでに停止しているため、障害は試しません。
drill-control-plane = コントロールプレーンは、自身のノードが失われても動き続けるものとします。
drill-already-short = { $workloads }は障害の前からReadyなPodが不足しています。現在あるPodを基準に判定します。
drill-restless = { $workloads }は障害がなくてもPodを失い続けています。drainを妨げる場合にのみ行を表示します。
drill-all-on-lost-node = { $count ->
    [1] ReadyなPodは1個だけで、それが失われたノードにあります。
   *[other] ReadyなPod { $count }個すべてが、失われたノードにあります。
}
drill-all-in-lost-group = { $count ->
    [1] ReadyなPodは1個だけで、それが失われたノードの1台にあります。
   *[other] ReadyなPod { $count }個すべてが、失われたノード群にあります。
}
drill-some-on-lost-node = ReadyなPod { $count }個中{ $lost }個が、失われたノードにあります。
drill-some-in-lost-group = ReadyなPod { $count }個中{ $lost }個が、失われたノード群にあります。
drill-only-pod-evicted = ReadyなPodは1個だけで、drainは代わりのPodがReadyになる前にPodを退避させます。
drill-some-evicted = drainにより、代わりのPodがReadyになる前に、ReadyなPod { $count }個中{ $lost }個がなくなります。
drill-all-evicted = { $budgeted ->
    [yes] drainにより、代わりのPodがReadyになる前に、ReadyなPod { $count }個すべてがなくなります。PDBもそれを許可しています。
   *[no] PDBがないため、drainにより、代わりのPodがReadyになる前に、ReadyなPod { $count }個すべてがなくなります。
}
drill-preempted = `{ $node }`上のPodは、`{ $by }`の場所を空けるためにプリエンプトされます。
drill-pod-lost = `{ $node }`上のPodを失います。
drill-was-short = ほかに{ $count }個のPodが、障害の前からReadyではありませんでした。
drill-toleration = Kubernetesがノードの停止に気づくまで約50秒かかり、その後Podはtolerationにより{ $seconds }秒間そこに留まります。
drill-replacement-waits = 代わりのPodは待つ必要があります。
drill-no-node-for-pod = 新しいPodを受け入れられるノードがありません。
drill-pod-stranded = Pod `{ $pod }`を停止したノードから取り除けません。
drill-bare-pod = コントローラーがないため、代わりのPodは作られません。
drill-every-node-down = ノードが残っておらず、全ノードが停止している間、Kubernetesは何も退避させません。
drill-zone-mostly-down = ゾーンの大半が停止しており、そのノード数が50台以下のため、KubernetesはそこでのPodの退避を止めます。
drill-drain-refuses = `{ $pod }`の代わりは作られないため、`{ $node }`のdrainは拒否され、Podを1つも退避させません。`--force`を付けると、そのPodは完全に失われます。
drill-pod-never-goes = `{ $node }`のdrainは`{ $pod }`を待ちますが、このPodはいつまでもなくなりません。
drill-budget-refuses = PDB `{ $budget }`が`{ $node }`からの退避を拒否します。正常なPodが{ $needed }個必要で、現在は{ $healthy }個です。
drill-several-budgets = PDB { $budgets }がいずれも`{ $pod }`を対象にしています。Kubernetesは複数のPDBを持つPodを退避させません。
drill-fix-replicas = `{ $workload }`のレプリカを{ $count }個にスケールします。
drill-fix-spread = `{ $workload }`のPodを`{ $label }`で分散します。
drill-fix-honor-taints = `nodeTaintsPolicy: Honor`で、`{ $workload }`の分散の対象から停止中やcordon中のノードを除きます。
drill-fix-soft-spread = `ScheduleAnyway`で、`{ $workload }`の分散を優先条件にします。
drill-fix-new-budget = `{ $workload }`に、Podを1個ずつ退避できるPDBを付けます。
drill-fix-budget = PDB `{ $budget }`を、Podを1個ずつ退避できるように変更します。
drill-fix-unhealthy-may-go = PDB `{ $budget }`で、ReadyでないPodの退避を常に許可します。
drill-fix-out-of-service = 喪失後、マシンの電源が切れていることを確認してから、そのノードをout-of-serviceにします。
drill-fix-nodes = `{ $node }`と同様のノードを{ $count }台追加します。

dump-more-disagreements = … ほか{ $count }件
dump-agrees = { $pods }個のPodをシミュレーターの判断と比較し、一致しました。
dump-disagrees = { $pods }個のPodをシミュレーターの判断と比較しました。次の点が一致しません:
dump-unchecked = クラスターが大きいため、配置済みのPod { $unchecked }個はノードと照合していません。
dump-caveats = 仮定したこと、またはシミュレーション対象外のこと:
dump-nearest-release = ダンプはシミュレーション対象外のKubernetes { $own }のものなので、最も近いリリースの{ $used }を使います。
dump-other-release = ダンプはKubernetes { $own }のものですが、{ $used }でシミュレートします。変更するには、`lab use kubernetes { $nearest }`で始めてください。
dump-kept = 保持するのはスケジューリングに必要なもの(名前、label、イメージ、リソース、配置ルール、状態)だけです。
dump-dropped = Secret、環境変数の値、コマンドライン、アドレス、その他のアノテーションは破棄します。
dump-read = { $count }個のオブジェクトを読み込みました({ $kinds })。
dump-left-out = { $count }個のオブジェクトを除外しました({ $kinds })。
dump-warnings = 警告:
dump-gist-disagrees-and-assumes = シミュレーターは実際のクラスターと一部一致せず、仮定している点もあります。
dump-gist-disagrees = シミュレーターは実際のクラスターと一部一致しません。
dump-gist-assumes = 仮定している点や、シミュレーション対象外の点があります。
dump-gist-agrees = インポート時の確認で不一致は見つかりませんでした。
dump-runs-default-release = ノードにリリースの情報がないため、Kubernetes { $release }で動作します。
dump-runs-own-release = ノードと同じKubernetes { $release }で動作します。
dump-runs-release = Kubernetes { $release }で動作します。
dump-imported = Secretと環境変数の値を除いてインポートしました。
dump-warning = 警告: { $problem }
dump-instructions = クラスターに対して次を実行し、結果を選択、ドロップ、または貼り付けてください:
dump-privacy = データはこのブラウザーの外に出ません。保持するのはスケジューリングに必要なものだけで、Secret、環境変数の値、コマンドラインは含みません。現在のシナリオは「以前の作業」に残ります。
dump-reading = { $file }を読み込み中…
dump-importing = { $file }をインポート中…
dump-empty = ノード、Pod、ワークロードが含まれていません。`{ $command }`でダンプを取得してください
dump-cut-off = { $line }行目で途切れています。ダンプを取り直すか、全体をコピーしてください
dump-not-a-list = { $line }行目のドキュメントには`items`がありますが、kindが`List`ではありません
dump-object-too-large = { $line }行目のオブジェクトが、1個あたりの上限である{ $limit } MiB以内で終わっていません
dump-too-much-kept = スケジューリングに必要な部分が上限の{ $limit } MiBを超えています。Namespaceを減らしてダンプを取得してください
dump-newer-packing = 新しいリリースのschedlabで圧縮されています。そのリリースで開いてください
dump-damaged-packing = この圧縮ダンプの{ $line }行目が壊れています。クラスターの元のダンプをもう一度インポートしてください
editor-is-dump = これは実際のクラスターのダンプです。そのままの状態を見るにはインポートしてください。適用するとすべてが新規に作成され、Secretがスクリプトに含まれてしまいます。
editor-too-large-to-check = このファイルは{ $limit } MiBを超えているため、入力中ではなく適用時にチェックします。
editor-needs-replacing = クラスターにはこれの別のバージョンがあり、異なるフィールドはそのままでは変更できません。
editor-fits = ノード{ $nodes }台中{ $feasible }台に配置可
editor-hover = `{ $field }` { $meaning }
editor-placeholder = ここにYAMLを入力するか貼り付けるか、+でひな形を選んでください
editor-drops-changes = あなたが編集した行は、シナリオ側でも変更されています。このスクリプトを実行すると、その変更は失われます。
editor-drops-these-changes = あなたが編集した行は、シナリオ側でも変更されています。このスクリプトを実行すると、{ $lines }などの変更は失われます。
editor-apply-hint = このファイルを書き込み、この時点で適用します
editor-replay-hint = 最後に書き込んだ時点のファイルを書き換え、この時点までリプレイします
editor-edited = 編集済み
editor-edited-hint = 編集済み、未適用
editor-file-line = { $file } { $line }行目
editor-line-column = { $line }行、{ $column }列
editor-yaml-editor = YAMLエディター
editor-script-editor = スクリプトエディター
editor-pod-yaml = PodのYAML
editor-files = ファイル
editor-new-file = 新規ファイル
editor-file-actions = ファイルの操作
editor-apply-now = 今すぐ適用
editor-replay-with-this-edit = この編集でリプレイ
embed-editor = エディター
embed-iframe-advice = iframeを使えるページならどこでも動作します。高さはこのプレビューに合わせて固定されます。
embed-element-advice = サイズを自動で調整し、ページのテーマに従い、スクリプトをソース内で読める形に保ちます。
embed-markdown-advice = READMEやチケットなど、埋め込みができない場所向けです。
embed-not-copied = ブラウザーがコピーを許可しませんでした。コードを選択してコピーしてください。
embed-frame-title = Kubernetesスケジューリングのシナリオ
embed-link-text = このシナリオをschedlabで開く
embed-automatic = 自動
embed-light = ライト
embed-dark = ダーク
embed-start-at-zero = 0:00から開始
embed-play-at-once = すぐに再生
embed-read-only = 読み取り専用
embed-panels = パネル
embed-theme = テーマ
embed-behaviour = 動作
embed-iframe = iframe
embed-element = 要素
embed-markdown-link = Markdownリンク
embed-copied = コピーしました。
embed-embed-as = 埋め込み形式
embed-code-to-paste = 貼り付けるコード
embed-copy-code = コードをコピー
embed-preview = プレビュー
embed-preview-of-embed = 埋め込みのプレビュー
expect-both = { $first }。{ $second }
expect-unknown-kind = クラスターにkind { $kind }はありません
expect-missing = { $kind } { $name }がありません
expect-none-selected = 選択された{ $kind }はありません
expect-selected = { $count }個の{ $kinds }が選択されています
expect-passing = { $total }個の{ $kinds }のうち{ $count }個が条件を満たします
expect-no-domain = label { $label }を持つノードがありません
expect-domain = { $label }={ $value }には{ $count }個あります
expect-exists = { $name }は存在します
expect-state = { $name }は{ $state }です
expect-state-on-node = { $name }は{ $node }上で{ $state }です
expect-not-ready = { $name }はReadyではありません
expect-eviction = { $name }は{ $time }に退避される予定です
expect-cordoned = { $name }はcordonされています
expect-no-taint = { $name }にtaintはありません
expect-taints = { $name }にはtaint { $taints }があります
expect-replicas = { $name }は必要数{ $wanted }個に対して現在{ $existing }個で、最新が{ $updated }個、Readyが{ $ready }個です
expect-labels = { $name }のlabelは[{ $labels }]です
expect-condition = { $name }は{ $condition }={ $status }です
expect-no-condition = { $name }にcondition { $condition }はありません
expect-node-cut-off = { $node }は切断されています
expect-node-gone = ノード{ $node }はもう存在しません
expect-replicas-cut-off = { $name }のReadyなPodのうち{ $count }個は、切断された、または存在しないノードにあります
expect-field = { $name }の{ $path }は{ $found }です
expect-field-differs = { $name }の{ $path }は{ $found }ですが、{ $wanted }である必要があります
expect-no-field = { $name }に{ $path }はありません
expect-field-error = { $name }から{ $path }を読み取れません: { $error }
expect-waits-to-hold = 期待する条件は{ $time }までに成立する必要があります: { $found }。
expect-waits-while-holding = 期待する条件は成立しており、{ $time }まで続く必要があります: { $found }。
expect-only-cut-off = { $time }の時点で`--ready`を満たしたのは、切断された、または存在しないノード上のPodを数えたためです。KubernetesはまだReadyと表示しますが、それらはサービスを提供していません。停止中として数えるには`--serving`を使ってください。
fate-will-be-evicted = `{ $pod }`は{ $at }に退避されます。
fate-evicted = `{ $pod }`は{ $at }に`{ $node }`から退避されました。
fate-timer = { $landed ->
    [yes] { $event }{ $at }に配置された時点でtaint `{ $taint }`の対象になり、tolerationによる猶予は{ $seconds }秒でした。
   *[no] { $event }{ $at }にtaint `{ $taint }`の対象になり、tolerationによる猶予は{ $seconds }秒でした。
}
fate-timer-default = { $landed ->
    [yes] { $event }{ $at }に配置された時点でtaint `{ $taint }`の対象になり、tolerationによる猶予は{ $seconds }秒でした。これはKubernetesがPodにデフォルトで与える値です。
   *[no] { $event }{ $at }にtaint `{ $taint }`の対象になり、tolerationによる猶予は{ $seconds }秒でした。これはKubernetesがPodにデフォルトで与える値です。
}
fate-timer-untolerated = { $landed ->
    [yes] { $event }{ $at }に配置された時点でtaint `{ $taint }`の対象になり、一致するtolerationがありません。
   *[no] { $event }{ $at }にtaint `{ $taint }`の対象になり、一致するtolerationがありません。
}
fate-countdown-unmoved = 現在のtolerationでは猶予は{ $seconds }秒ですが、Kubernetesは進行中のカウントダウンを変更しません。
fate-first-toleration-decides = `{ $later }`も一致しますが、読まれることはありません。リストで最初に一致した`{ $first }`で決まります。
fate-scheduler-ignores-seconds = スケジューラーは`tolerationSeconds`を無視するため、このようなPodを同じノードに再び配置することがあります。
fate-stays = `{ $pod }`は`{ $taint }`を無期限に許容するため、`{ $node }`に留まります。
fate-preempted = `{ $pod }`(優先度{ $own })は、`{ $node }`に`{ $by }`(優先度{ $priority })の場所を空けるため、{ $at }にスケジューラーによってプリエンプトされました。
fate-deleted = `{ $pod }`は{ $at }にコマンドで削除されました。
fate-eviction-api = `{ $pod }`は、`kubectl drain`も使うEviction APIによって、{ $at }に`{ $node }`から退避されました。
fate-surplus = `{ $pod }`は、Podが必要数より多かったため、{ $at }に{ $kind } `{ $owner }`によって削除されました。
fate-outdated = `{ $pod }`は、新しいテンプレートに入れ替えるため、{ $at }に{ $kind } `{ $owner }`によって削除されました。
fate-misplaced = `{ $pod }`は、ノードがselectorに一致しなくなったか、許容しないNoExecuteのtaintがノードにあるため、{ $at }に{ $kind } `{ $owner }`によって削除されました。
fate-failed = `{ $pod }`は停止していたため、{ $at }に{ $kind } `{ $owner }`によって削除されました。
fate-job-stopped = `{ $pod }`は、{ $kind } `{ $owner }`が失敗したため、{ $at }に削除されました。
fate-owner-deleted = `{ $pod }`は、{ $kind } `{ $owner }`が削除されたため、{ $at }にガベージコレクターによって削除されました。
fate-namespace-deleted = `{ $pod }`は{ $at }にnamespaceとともに削除されました。
fate-node-deleted = `{ $pod }`は、ノード`{ $node }`が存在しないため、{ $at }にPodガベージコレクターによって削除されました。
fate-out-of-service = `{ $pod }`は、`{ $node }`がout-of-serviceのため、{ $at }にPodガベージコレクターによって削除されました。
fate-manifest-removed = `{ $pod }`は、`{ $node }`上のファイルが削除または変更されたため、{ $at }に停止されました。
fate-too-many-finished = `{ $pod }`は、終了済みのPodを一定数しか残さないPodガベージコレクターによって、{ $at }に削除されました。
fate-waits-for-finalizers = ファイナライザーが削除されるまで残ります。
fate-shutting-down = 終了処理中で、停止するまで`{ $node }`上の場所を占め続けます。
fate-stop-unconfirmed = `{ $node }`が停止を確認できないため、Terminatingのままです。ノードが復帰するか、削除されるか、out-of-serviceのtaintが付くと解消します。
fate-waits-for-collector = 停止させるノード`{ $node }`が存在しないため、Podガベージコレクターを待っています。
fate-finished = `{ $pod }`は{ $at }に処理を終えており、リソースを占有していません。
fate-node-cut-off = `{ $node }`が切断されているため、コントロールプレーンには`{ $pod }`が動いているかどうかわかりません。
fate-replaced = `{ $node }`上の`{ $pod }`に置き換えられました。
fate-replaced-by-pending = `{ $pod }`に置き換えられましたが、そのノードはまだ決まっていません。
fate-not-replaced = 所有するコントローラーがないため、代わりのPodは作られません。
filter-counts-nominated = { $reason }これには、このノードにノミネートされた{ $pods }も数えています。
filter-no-node-examined = どのノードも評価されません: { $refusal }。
filter-without-pre-filter = プロファイルが`preFilter`なしでフィルターを実行するため、`{ $plugin }`は失敗します。
filter-named-elsewhere = `nodeName`によりPodは`{ $node }`に送られます。
filter-cordoned = ノードはcordonされています。
filter-taint = `{ $taint }`に対するtolerationがありません。
filter-taint-key-case = `{ $taint }`に対するtolerationがありません。Podが許容するキーは`{ $key }`で、大文字と小文字は区別されます。
filter-taint-empty-value = `{ $taint }`に対するtolerationがありません。Podは値が空の`{ $key }`だけを許容します。
filter-taint-other-value = `{ $taint }`に対するtolerationがありません。Podが許容するのは`{ $key }={ $value }`で、値が異なります。
filter-taint-out-of-range = { $above ->
    [yes] `{ $taint }`に対するtolerationがありません。Podは値が{ $value }より大きい`{ $key }`だけを許容します。
   *[no] `{ $taint }`に対するtolerationがありません。Podは値が{ $value }より小さい`{ $key }`だけを許容します。
}
filter-taint-no-number = { $above ->
    [yes] `{ $taint }`に対するtolerationがありません。Podは値が{ $value }より大きい`{ $key }`だけを許容しますが、taintの値は通常の整数ではありません。
   *[no] `{ $taint }`に対するtolerationがありません。Podは値が{ $value }より小さい`{ $key }`だけを許容しますが、taintの値は通常の整数ではありません。
}
filter-taint-other-effect = `{ $taint }`に対するtolerationがありません。Podはeffectが`{ $effect }`の`{ $key }`だけを許容します。
filter-taint-any-key-other-effect = `{ $taint }`に対するtolerationがありません。Podはすべてのキーを許容しますが、effectが`{ $effect }`の場合だけです。
filter-selector-other-value = `nodeSelector`は`{ $key }={ $value }`を求めますが、ノードは`{ $key }={ $found }`です。
filter-selector-no-label = `nodeSelector`は`{ $key }={ $value }`を求めますが、ノードにlabel `{ $key }`がありません。
filter-affinity-alternative = 選択肢{ $number }/{ $count }: { $reason }
filter-affinity-names-other = node affinityにより、Podは名前で{ $nodes }に固定されています。
filter-affinity-no-terms = { $added ->
    [yes] プロファイルの`addedAffinity`に条件がないため、どのノードにも一致しません。
   *[no] node affinityに条件がないため、どのノードにも一致しません。
}
filter-affinity-empty-term = { $added ->
    [yes] プロファイルの`addedAffinity`に空の条件があり、これはどのノードにも一致しません。
   *[no] node affinityに空の条件があり、これはどのノードにも一致しません。
}
filter-affinity-faulty-term = { $added ->
    [yes] プロファイルの`addedAffinity`に値が不正な条件があり、これはどのノードにも一致しません。
   *[no] node affinityに値が不正な条件があり、これはどのノードにも一致しません。
}
filter-affinity-other-name = { $added ->
    [yes] プロファイルの`addedAffinity`は`{ $rule }`を求めますが、ノード名は`{ $node }`です。
   *[no] node affinityは`{ $rule }`を求めますが、ノード名は`{ $node }`です。
}
filter-affinity-other-value = { $added ->
    [yes] プロファイルの`addedAffinity`は`{ $rule }`を求めますが、ノードは`{ $key }={ $found }`です。
   *[no] node affinityは`{ $rule }`を求めますが、ノードは`{ $key }={ $found }`です。
}
filter-affinity-no-label = { $added ->
    [yes] プロファイルの`addedAffinity`は`{ $rule }`を求めますが、ノードにlabel `{ $key }`がありません。
   *[no] node affinityは`{ $rule }`を求めますが、ノードにlabel `{ $key }`がありません。
}
filter-too-many-pods = ノードは満杯です。上限{ $most }個に対してPodが{ $used }個あります。
filter-resource-absent = Podは{ $wanted }を要求しますが、ノードにはありません。
filter-node-too-small = Podは{ $wanted }を要求しますが、ノード全体でも{ $whole }しかありません。
filter-resource-in-use = Podは{ $wanted }を要求しますが、ノードの空きは{ $whole }のうち{ $free }です。
filter-host-port = ホストポート{ $port }/{ $protocol }は`{ $pod }`が使用中です。
filter-place-node = このノード上
filter-place-domain = `{ $key }={ $value }`内
filter-pod-affinity-no-label = Pod affinityはノードを`{ $key }`でグループ化しますが、ノードにそのlabelがありません。
filter-pod-affinity = { $count ->
    [1] Pod affinityには、{ $selectors }を持つnamespace `{ $namespace }`のPodが{ $place }に必要ですが、ありません。
   *[other] Pod affinityには、{ $selectors }を1つですべて持つnamespace `{ $namespace }`のPodが{ $place }に必要ですが、ありません。
}
filter-pod-affinity-namespaces = { $count ->
    [1] Pod affinityには、{ $selectors }を持つ指定namespaceのPodが{ $place }に必要ですが、ありません。
   *[other] Pod affinityには、{ $selectors }を1つですべて持つ指定namespaceのPodが{ $place }に必要ですが、ありません。
}
filter-anti-affinity = anti-affinityにより`{ $selector }`を持つPodを避けますが、`{ $pod }`が{ $place }にあります。
filter-anti-affinity-unnamed = anti-affinityにより`{ $selector }`を持つPodを避けますが、該当するPodが{ $place }にあります。
filter-anti-affinity-of-other = `{ $pod }`が{ $place }にあり、そのanti-affinityが`{ $selector }`を持つPodを拒みます。
filter-spread-no-label = Podは`{ $key }`で分散しますが、ノードにそのlabelがありません。
filter-spread-count = `{ $domain }`に{ $count }個
filter-spread-skew = `{ $domain }`に配置すると`{ $key }`のスキューが{ $skew }になりますが、`maxSkew`は{ $max }です。`{ $selector }`を持つPodは、{ $counts }です。
filter-spread-too-few-domains = `{ $domain }`に配置すると`{ $key }`のスキューが{ $skew }になりますが、`maxSkew`は{ $max }です。`{ $selector }`を持つPodは、{ $counts }です。`minDomains`が{ $min_domains }のため、足りないドメインは0個として数えます。
filter-spread-by-profile = { $reason }このルールはプロファイルの`defaultConstraints`の1つです。
filter-disk-taken = ディスク`{ $disk }`はノード上で共有できず、`{ $pod }`が使用中です。
filter-claim-taken = PVC `{ $claim }`は`ReadWriteOncePod`で、`{ $pod }`が使用中です。
filter-claim-driver-missing = PVC `{ $claim }`にはドライバー`{ $driver }`が必要ですが、ノードにありません。
filter-disk-driver-missing = ディスクにはドライバー`{ $driver }`が必要ですが、ノードにありません。
filter-claim-attach-limit = PVC `{ $claim }`に必要なドライバー`{ $driver }`がこのノードにアタッチできるのは{ $limit }個までです。現在{ $used }個で、Podが{ $added }個追加します。
filter-disk-attach-limit = ディスクに必要なドライバー`{ $driver }`がこのノードにアタッチできるのは{ $limit }個までです。現在{ $used }個で、Podが{ $added }個追加します。
filter-volume-affinity = PVC `{ $claim }`により、Podはボリューム`{ $volume }`のある{ $place }に固定されます。{ $node }
filter-volume-zone = PVC `{ $claim }`により、Podはボリューム`{ $volume }`のlabelが示す{ $place }に固定されます。{ $node }
filter-volume-made-elsewhere = PVC `{ $claim }`のボリュームは`{ $node }`向けに作成中です。
filter-no-free-volume = PVC `{ $claim }`が使える{ $size }の空きボリュームはこのノードになく、クラス`{ $class }`も作成しません。
filter-no-suitable-volume = PVC `{ $claim }`が使える{ $size }の空きボリュームはこのノードになく、クラス`{ $class }`も作成しません。{ $nearest }
filter-class-topology = PVC `{ $claim }`のクラス`{ $class }`は、{ $places }向けにしかボリュームを作成しません。{ $node }
filter-class-topology-empty = PVC `{ $claim }`のクラス`{ $class }`は、`allowedTopologies`がどのノードにも一致しません。
filter-class-little-room = PVC `{ $claim }`には{ $size }が必要ですが、クラス`{ $class }`が報告するこのノードの空きは{ $room }です。
filter-class-no-room = PVC `{ $claim }`には{ $size }が必要ですが、クラス`{ $class }`はこのノードの空きを報告していません。
fit-more = `{ $workload }`のレプリカはあと{ $count }個配置でき、合計{ $total }個になります。
fit-more-pods = `{ $workload }`が定義するものと同様のPodを、あと{ $count }個配置できます。
fit-none = `{ $workload }`のPodはこれ以上配置できません。
fit-at-least = `{ $workload }`のPodは少なくともあと{ $count }個配置できます。シミュレーターの上限に達したため、そこで数えるのを止めました。
fit-short = `{ $workload }`はすでに不足しています。{ $count }個のPodに配置先がありません。
fit-resource = { $count }台のノードで`{ $resource }`が足りなくなります: { $nodes }。
fit-pod-slots = { $count }台のノードでPod数が上限に達します: { $nodes }。
fit-host-ports = { $count }台のノードで、Podに必要なホストポートが使用中です: { $nodes }。
fit-anti-affinity = { $count }台のノードで、Pod anti-affinityによりこれ以上配置できません: { $nodes }。
fit-volumes = { $count }台のノードで、次のPodがボリュームを使えません: { $nodes }。
fit-spread = { $count }台のノードで、トポロジー分散制約によりこれ以上配置できません: { $nodes }。
fit-closed = { $count }台のノードは、taint、cordon、label、affinityのいずれかによりPodを受け入れません: { $nodes }。
fit-quota = クォータが足りなくなります: { $refusal }
fit-refused = APIサーバーが次のPodを拒否します: { $refusal }
fit-kubelet = ノード`{ $node }`が次のPodを拒否します: { $refusal }
fit-no-kubelet = Podが指定するノード`{ $node }`は、切断されているか存在しません。
fit-volume-not-made = 次のPodが入る空きはノードにありますが、ボリュームが作成されません。
fit-no-nodes = クラスターにノードがありません。
fit-not-created = コントローラーが次のPodを作成しません。
fit-preemption = 優先度の低いPodをプリエンプトすればさらに配置できますが、その分は数えていません。
fit-owner = `{ $name }`は`{ $workload }`に属するため、そのワークロードについて回答します。
fit-rollout = ロールアウトが完了していません。この数は、現在あるすべてのPodに加えて配置できる、最新のテンプレートのPodの数です。
fit-daemon-set = DaemonSetは各ノードでPodを1個ずつ動かし、スケールできません。この数は残りの空きを示すだけです。
fit-ordered = このStatefulSetは、前のPodがすべてReadyになってから次のPodを作成します。
fit-terminating = { $count }個のPodが終了処理中です。なくなるまで、その分は使用中として数えます。
fit-cut-off = 新しいPodのうち{ $count }個は切断されたノードに配置され、そこでは起動しません。

form-memory-request-and-limit = Podの要求量は{ $request }、上限は{ $limit }です。
form-memory-request = Podの要求量は{ $request }で、上限はありません。
form-memory-limit = Podはメモリを要求しておらず、上限は{ $limit }です。
form-memory-unbounded = Podはメモリを要求しておらず、上限もありません。
form-memory-format = 512Miや3Giのように書いてください。
form-memory-room = ノードのPod用の容量は{ $allocatable }で、ほかのPodが{ $taken }を使用しています。不足すると、kubeletは10秒以内にPodを退避させます。
form-memory-title = { $pod }のメモリ使用量
form-taint-title = { $node }にtaintを付ける
form-label-title = { $node }にlabelを付ける
form-capacity-title = { $node }の容量
form-next-free-name = 次の空いている名前
form-optional = 任意
form-control-plane-hint = taint付き
form-no-schedule-hint = 新しいPodを入れない
form-prefer-no-schedule-hint = 避けるが配置は可能
form-no-execute-hint = 実行中のPodも退避させる
form-cancel = キャンセル
form-name = 名前
form-zone = ゾーン
form-labels = label
form-control-plane = コントロールプレーン
form-add-node = ノードを追加
form-key = キー
form-value = 値
form-effect = effect
form-save-taint = taintを保存
form-add-taint = taintを追加
form-save-label = labelを保存
form-add-label = labelを追加
form-another-resource = その他のリソース
form-save-capacity = 容量を保存
form-memory = メモリ
form-set-memory-use = メモリ使用量を設定
form-rename = 名前を変更
gate-clearing-nominated-node-name-after-binding = Podをバインドすると`nominatedNodeName`が空になります。
gate-deployment-replica-set-terminating-replicas = DeploymentとReplicaSetが終了処理中のPodを数えます。
gate-match-label-keys-in-pod-topology-spread-selector-merge = APIサーバーが分散制約の`matchLabelKeys`をそのselectorに書き込みます。
gate-max-unavailable-stateful-set = StatefulSetのローリングアップデートで、複数のPodを同時に停止できます。
gate-mutable-pod-resources-for-suspended-jobs = 一時停止中のJobのリソースを編集できます。
gate-mutable-scheduling-directives-for-suspended-jobs = 一時停止中のJobの配置ルールを、一度実行した後でも編集できます。
gate-nominated-node-name-for-expectation = スケジューラーが、バインド待ちのPodにノードをノミネートします。
gate-pod-level-resources = Pod全体としてリソースを要求できます。
gate-pod-topology-labels-admission = バインドされたPodに、ノードのゾーンとリージョンのlabelが付きます。
gate-taint-toleration-comparison-operators = tolerationで`Gt`と`Lt`による数値の比較ができます。
goal-in-trial = `{ $command }`を試した結果: { $found }
goal-never-finishes = 判定内のコマンドが終了しません
goal-too-busy = クラスターが大きすぎるか変化が多すぎるため、判定を完了できません
goal-command-fails = `{ $command }`が失敗します
goal-unreadable = レッスンの判定を読み取れません: { $problem }
goal-command-failed = `{ $command }`が失敗しました
group-example = たとえば`{ $node }`の場合: { $reason }
headline-and-more = { $reason }(ほか{ $count }件)
headline-not-examined = 未評価
headline-taints-not-filtered = 配置可: `{ $key }`は許容されていませんが、このプロファイルはtaintでフィルタリングしません
headline-tolerated-for = { $seconds }秒間許容
headline-avoided = 配置可だが回避: `{ $key }`が許容されていません
headline-taints-not-scored = 配置可: `{ $key }`は許容されていませんが、このプロファイルはtaintをスコアに含めません
headline-fits = 配置可
headline-all-tolerated = 配置可: すべてのtaintを許容
headline-named = `nodeName`で指定されているため、スケジューラーを経由しません
headline-skew = `{ $key }`のスキューが{ $skew }になりますが、`maxSkew`は{ $max }です。
headline-no-volume = PVC `{ $claim }`が使える空きボリュームがこのノードにありません。
holder-terminating = `{ $pod }`は終了処理中で、なくなるまで場所を占め続けます。
holder-older-replica = 妨げになっている`{ $pod }`は、同じ{ $kind } `{ $name }`の古いレプリカです。ロールアウトは、このPodなどの新しいPodが十分な数Readyになるまでそれを残します。
holder-older-replica-amount = そこで{ $amount }を占有している`{ $pod }`は、同じ{ $kind } `{ $name }`の古いレプリカです。ロールアウトは、このPodなどの新しいPodが十分な数Readyになるまでそれを残します。
holder-replica = `{ $pod }`は同じ{ $kind } `{ $name }`の別のレプリカで、レプリカ同士が妨げ合っています。
holder-replica-for-each-domain = `{ $pod }`は同じ{ $kind } `{ $name }`の別のレプリカなので、レプリカごとに別々の`{ $key }`が必要です。
holder-workload = `{ $pod }`は{ $kind } `{ $name }`に属しています。
holder-daemons = そこではDaemonSetが{ $pods }のために{ $amount }を占有します。同じ種類の新しいノードでも、残りは最大{ $left }です。
holder-daemon-has-no-place = KubernetesはDaemonSetのPodのために空きを確保せず、ほかのPodが先に使いました。プリエンプトするには、それらより高い優先度が必要です。
holder-places = `{ $node }`のPod枠は{ $pods }が使用しています。何も要求しないPodでも1枠を使います。
holder-requests = `{ $node }`では{ $shares }が占有しています。スケジューラーが数えるのは、Podの使用量ではなく要求量です。
holder-share = `{ $pod }`({ $amount })
imported-in-namespace = { $namespace }: { $sentence }
imported-makes-pods = { $kind } `{ $name }`は、ダンプにないPodを{ $count }個作成します。
imported-deleted = `{ $pod }`はただちに削除されます。何が削除したかは`lab why`で確認できます。
imported-placed = `{ $pod }`はノードが未定でしたが、`{ $node }`に配置されます。
imported-not-started = `{ $pod }`は起動していませんでした。シミュレーターはボリュームがそろい次第起動します。
imported-misplaced = `{ $pod }`は`{ $node }`にあり、そのまま留まりますが、今ならそこにはスケジュールできません。{ $reason }
imported-was-pending = `{ $pod }`は実際のクラスターでPendingでした。シミュレーターには理由の全体がわからないため、削除されるまでPendingのままです。
imported-was-refused = { $volume ->
    [yes] `{ $pod }`は実際のクラスターでボリュームが原因でPendingでした(スケジューラーのメッセージ: { $gist })。シミュレーターには理由の全体がわからないため、削除されるまでPendingのままです。
   *[no] `{ $pod }`は実際のクラスターでPendingでした(スケジューラーのメッセージ: { $gist })。シミュレーターには理由の全体がわからないため、削除されるまでPendingのままです。
}
inquiry-all-wrong = すべての問題
inquiry-about-drain = drainを妨げるものは？
inquiry-close = 選択を解除
inquiry-related = 関連
inquiry-as-of = { $clock }時点の内容です。一時停止すると最新になります。
inquiry-catching-up = これは { $clock } 時点の内容です。更新しています。
inquiry-copy = コピー
inquiry-copied = コピー済み
inquiry-copy-hint = チャットに貼り付けられるよう、この内容をコピーします
inquiry-not-copied = ブラウザーがコピーを許可しませんでした。行を選択して手動でコピーしてください。
inquiry-fixes = 修正案
inquiry-try-fixes = 修正案を探す
inquiry-pause-for-fixes = 修正案を探すには、時計を一時停止してください。
inquiry-trying-fixes = クラスターのコピーで修正案を試しています…
inquiry-no-fix = クラスターのコピーで有効な修正案は見つかりませんでした。
inquiry-tried = { $count ->
    [1] 次の修正はクラスターのコピーで有効でした:
   *[other] 次の修正はどれもクラスターのコピーで有効でした:
}
inquiry-odds = 同点: 確率1/{ $count }
inquiry-odds-hint = { $count }台のノードが同じスコアで、どれも同じ確率で選ばれる可能性がありました。
inquiry-more-nodes = ほか{ $count }台のノード
job-complete = `{ $subject }`は{ $time }に完了し、{ $succeeded }個のPodが成功しました。
job-running = `{ $subject }`は{ $running }個のPodを実行中で、{ $completions }個中{ $succeeded }個が完了しています。
job-short = `{ $subject }`は必要なPod { $wanted }個中{ $running }個を実行中です。{ $pods }
job-failed = `{ $subject }`は{ $time }に失敗し、これ以上Podを作成しません。
job-backoff-limit = { $failed }個のPodが失敗しました。`backoffLimit`で許されるのは{ $limit }個です。
job-restart-limit = `backoffLimit`は{ $limit }です。`restartPolicy: OnFailure`では、コンテナの再起動も1回ごとに数えられます。
job-deadline-passed = `activeDeadlineSeconds`の{ $seconds }秒を過ぎました。PodがPendingの時間も含まれます。
job-controller-says = Jobコントローラーが示す理由は`{ $reason }`です: { $answer }
job-suspended = `{ $subject }`は一時停止中のため、`suspend`がfalseになるまでPodを実行しません。
job-managed-elsewhere = `{ $subject }`は`{ $manager }`が管理しているため、JobコントローラーはPodを作成しません。
job-no-parallelism = `{ $subject }`は`parallelism: 0`のため、Podを実行しません。
job-backing-off = `{ $subject }`はバックオフ中です。{ $seconds }秒後の{ $time }までPodを作成しません。
job-delay = 最後の成功以降、{ $count }個のPodが失敗しました。待ち時間は10秒から始まり、失敗のたびに倍になって最大10分です。
job-delay-per-index = 待ち時間はインデックスごとに別です。10秒から始まり、失敗のたびに倍になって最大10分です。
job-ignored-failures-delay = `podFailurePolicy`で無視される失敗は`backoffLimit`に数えられませんが、待ち時間は長くなります。
job-disruptions-count = `podFailurePolicy`で`DisruptionTarget`を無視しない限り、退避またはプリエンプトされたPodは失敗として数えられます。
job-awaits-stop = `podReplacementPolicy: Failed`では、Podは完全に停止してから置き換えられます。
job-failures-so-far = これまでに{ $failed }個のPodが失敗しました。`backoffLimit`で許されるのは{ $limit }個です。
job-deadline-ahead = `activeDeadlineSeconds`により、{ $time }までに完了しなければ失敗します。
job-template-is-fixed = 実行中のJobのテンプレートは変更できません。修正するには、Jobを削除して作り直してください。
keys-play-keys = SpaceまたはK
keys-play = 再生または一時停止
keys-second-on = 1秒進む
keys-second-back = 1秒戻る
keys-speed-keys = +と-
keys-speed = 速く、遅く
keys-ends-keys = 0とE
keys-ends = 先頭へ、スクリプトの末尾へ
keys-undo-keys = Ctrlまたは⌘ Z
keys-undo = 元に戻す(Shift併用でやり直す)
keys-clear = 選択を解除
keys-commit-keys = Ctrlまたは⌘ Enter
keys-commit = エディター内: ファイルを適用、またはスクリプトを実行
keys-leave-keys = Escの後にTab
keys-leave = エディターから出る
keys-prompt-keys = Tab、↑、↓
keys-prompt = ターミナル内: 単語の補完と履歴の移動
keys-interrupt = ターミナル内: 待機中のコマンドを中断
keys-help = このキー一覧を表示
kubelet-over-limit = `{ $pod }`は{ $at }に`{ $node }`のkubeletによって退避されました。エフェメラルストレージの使用量が{ $used }で、上限は{ $limit }です。
kubelet-shortage = ノードの{ $resource }が不足したため、`{ $pod }`は{ $at }に`{ $node }`のkubeletによって退避されました。空きは{ $available }で、しきい値は{ $threshold }です。
kubelet-order = { $above ->
    [yes] 使用量は{ $used }、要求量は{ $request }、優先度は{ $priority }でした。要求量を超えたPodが先に退避され、その中では優先度の低い順、次に超過量の大きい順です。
   *[no] 使用量は{ $used }、要求量は{ $request }、優先度は{ $priority }でした。退避可能なPodに要求量を超えたものがなかったため、優先度の最も低いものが先に退避されました。
}
kubelet-pressure-eviction = これはtaintではなく、ノードのリソース圧迫による退避です。tolerationやPDBは無視され、Podは削除されるまで`Evicted`として残ります。
kubelet-refused = `{ $node }`のkubeletは`{ $pod }`を`{ $reason }`で失敗させました。{ $message }。
kubelet-refused-before-import = `{ $node }`のkubeletは`{ $pod }`を`{ $reason }`で失敗させました。これはクラスターのインポート前の出来事です。
kubelet-critical-not-simulated = 実際のkubeletは、このクリティカルなPodのためにほかのPodを退避させます。これはシミュレートされません。
kubelet-spares-critical = `{ $node }`は{ $condition }ですが、kubeletは`{ $pod }`のようなクリティカルなPodを退避させません。
kubelet-mirror = `{ $pod }`は、`{ $node }`のkubeletがファイルから実行するstatic Podのミラーです。ミラーを削除しても停止しません。
kubelet-exited = { $init ->
    [yes] イメージ`{ $image }`がクラッシュするため、`{ $pod }`のinitコンテナ`{ $container }`は{ $at }にコード{ $code }で終了しました。`restartPolicy: Never`のため再起動されません。
   *[no] イメージ`{ $image }`がクラッシュするため、`{ $pod }`のコンテナ`{ $container }`は{ $at }にコード{ $code }で終了しました。`restartPolicy: Never`のため再起動されません。
}
kubelet-pull-fails = { $init ->
    [yes] イメージ`{ $image }`の取得に失敗するため、`{ $pod }`のinitコンテナ`{ $container }`は起動できません。
   *[no] イメージ`{ $image }`の取得に失敗するため、`{ $pod }`のコンテナ`{ $container }`は起動できません。
}
kubelet-crash-loop = { $init ->
    [yes] `{ $pod }`のinitコンテナ`{ $container }`はクラッシュループ中です。イメージ`{ $image }`がコード{ $code }で終了し、再起動回数は{ $restarts }回です。
   *[no] `{ $pod }`のコンテナ`{ $container }`はクラッシュループ中です。イメージ`{ $image }`がコード{ $code }で終了し、再起動回数は{ $restarts }回です。
}
kubelet-never-ready = { $init ->
    [yes] `{ $pod }`のinitコンテナ`{ $container }`は動いていますが、イメージ`{ $image }`はいつまでもReadyになりません。
   *[no] `{ $pod }`のコンテナ`{ $container }`は動いていますが、イメージ`{ $image }`はいつまでもReadyになりません。
}
kubelet-image-changed = イメージの状態の指定が変わりました。{ $at }の次の試行で反映されます。
kubelet-back-off = kubeletは{ $delay }待った後、{ $at }に再試行します。
kubelet-counts-unavailable = Podはノード上の場所を占め続け、ロールアウトやPDBでは利用不可として数えられます。
lesson-unknown = このサイトに「{ $id }」というレッスンはありません。「レッスン」から選んでください。
lesson-unreadable = lessons/{ $file }を読み取れません: { $problem }。
lesson-goal-of = · 目標 { $number }/{ $all }
lesson-every-goal-met = · 全目標を達成
lesson-next = 次へ: `title`
lesson-was-last = これが最後のレッスンです。クラスターは自由に試せます。
lesson-departure = クラスターがレッスンとは違う状態になっています: { $found }。この先の説明は当てはまらないかもしれません。レッスンどおりに進めるには、「元に戻す」か「最初から」を使ってください。
lesson-goal = 目標{ $number }
lesson-menu-note = 各5分ほどです。自分のシナリオは「その他」の「以前の作業」に残ります。
lesson-loading-lessons = レッスンを読み込み中…
lesson-done = 完了
lesson-started = 進行中
lesson-lesson = レッスン
lesson-start-over = 最初から
lesson-close-lesson = レッスンを閉じる
lesson-try-again = 再試行
lesson-skip-ahead = スキップ
lesson-lesson-complete = レッスン完了です。
lesson-lesson-answer = レッスンでの答え
lesson-you-were-right = 正解です
lesson-answer = 答え
lesson-your-guess = あなたの予想
lesson-met = 達成
lesson-after-goal-above = 上の目標の達成後
lesson-on-its-way = もうすぐ達成
lesson-let-time-pass = 時間を進める
lesson-you-are-looking-at-past = 過去を表示しています
lesson-go-to-present = 現在に戻る
lesson-not-yet = 未達成
lesson-how-it-is-checked = 判定方法
lesson-run-again = 再実行
lesson-run = 実行
lesson-run-solution = 解答を実行
linked-title = リンクから: { $title }
linked-mark = このレッスンはリンクで届いたものです。誰でも作成でき、このサイトは内容を確認していません。
linked-edit-copy = コピーを編集
linked-unreadable = このリンクのレッスンを読み取れません: { $problem }。
linked-cut-off = このリンクは途中で切れており、レッスンの末尾がありません。チャットツールは長いリンクを切り詰めるため、送信者に完全なリンクかレッスンのファイルを依頼してください。
linked-damaged = このレッスンのリンクは壊れています。もう一度コピーするか、送信者にレッスンのファイルを依頼してください。
linked-too-large = レッスンが上限の{ $limit } KiBを超えています。作成者が分割する必要があります。
linked-too-long = このリンクは{ $length }文字あり、チャットツールによっては{ $limit }文字で切れます。メールで送るか、ページに載せてください。
linked-not-a-scenario = このリンクの中身はシナリオではなくレッスンです。ページで開くか、`schedlab run`で実行してください。
linked-cannot-rewrite = { $line }行目のブロックにある非公開の値を除外できません。自分で削除してください。
writing-title = レッスンを書く
writing-markdown = レッスンのMarkdown
writing-preview = プレビュー
writing-from-scenario = このシナリオから始める
writing-bring-back = 前の下書きに戻す
writing-check-goals = 目標を確認
writing-take = 学習者として試す
writing-download = ファイルをダウンロード
writing-copied = リンクをコピーしました。レッスン全体がリンクに含まれ、何もアップロードされません。
writing-not-copied = このリンクを選択してコピーしてください。レッスン全体がリンクに含まれ、何もアップロードされません。
writing-not-saved = このブラウザーでは下書きを保存できません。離れる前にファイルをダウンロードしてください。
writing-line = { $line }行目
writing-goal-sound = この目標は、想定どおり解答の前は未達成で、解答の後に達成されます。
writing-goal-met-already = この目標は学習者が何もしないうちに達成されています。まだ成り立っていないことを求めてください。
writing-goal-without-solution = この目標には試せる解答がありません。目標の後の`<details>`に`sh solution`ブロックを追加してください。
writing-goal-missed = この目標は解答の後も達成されません: { $found }。
writing-check-missed = このチェックは失敗します: { $found }。
writing-command-fails = `{ $command }`は失敗します。意図した失敗でなければ修正してください。
writing-never-finishes = このブロックのコマンドが終了しないため、残りは確認していません。
writing-too-busy = このブロックはここで確認するには処理が多すぎるため、残りは確認していません。ファイルに`schedlab run`を使ってください。
writing-no-goals = このレッスンには目標がありません。追加するには、段落の後に`sh goal`ブロックを書いてください。
writing-outline-title = 私のレッスン
writing-outline-opening = レッスンの内容を書いてください。学習者は、このブロックが構築するクラスターから始めます。
writing-outline-question = 次のコマンドで何が起きるかを質問してください。
writing-outline-wrong = 誤った答え。
writing-outline-right = 正しい答え。
writing-outline-goal = `my-pod`という名前のPodを実行してください。
writing-outline-solution = 解答
link-earlier-engine = 以前のエンジンで作成されています(リビジョン{ $engine }。このエンジンはリビジョン{ $own })。
link-later-engine = より新しいエンジンで作成されています(リビジョン{ $engine }。このエンジンはリビジョン{ $own })。
link-changed = 作成後にシード、時刻、スクリプトのいずれかが変更された可能性があります。
link-other-outcome = このリンクの結果は、送信者が見たものとは異なります。
link-script-whole = スクリプトは完全ですが、Podの名前、ノード、状態が異なる可能性があります。
link-too-long = このリンクは{ $length }文字あり、チャットツールによっては{ $limit }文字で切れます。代わりにスクリプトをファイルで送ってください。
link-too-long-for-firefox = このリンクは{ $length }文字あります。ChromeとEdgeでは開けますが、Firefoxでは上限が1 MBのため開けません。代わりにスクリプトをファイルで送ってください。
link-too-long-for-browsers = このシナリオのリンクは{ $length }文字になり、ブラウザーは2 MBを超えるリンクを開けません。代わりにスクリプトをファイルで送ってください。
link-from-file = このリンクはコマンドラインにも長すぎる場合があります。ファイルに保存すれば、`schedlab run FILE`でもこのページでも開けます。
link-not-ours = `#v=…`の部分がないため、schedlabのリンクではありません。`#`以降も含めてリンク全体をコピーしてください。
link-cut-off = このリンクは途中で切れており、スクリプトの末尾がありません。チャットツールは長いリンクを切り詰めるため、送信者に完全なリンクかスクリプトのファイルを依頼してください。
link-damaged = このリンクは壊れており、`{ $key }`の部分を読み取れません。コピーし直すか、送信者にスクリプトのファイルを依頼してください。
link-newer-format = このリンクは新しいschedlabで作成されています。形式はバージョン{ $version }ですが、このリリースが読めるのはバージョン{ $own }までです。新しいリリースで開いてください。
link-too-large = スクリプトがリンクの上限である{ $limit } MiBを超えています。代わりにファイルで共有してください。
link-unreadable-script = スクリプトを読み取れません: { $problem }
link-unreadable-dump = リンクを作成できません: { $problem }
list-comma = { $first }、{ $second }
list-and = { $most }、{ $last }
list-more = ほか{ $count }件
list-sentences = { $first }{ $second }
machine-gone = ノード`{ $node }`はもう存在しません。
machine-silent = ノード`{ $node }`はNotReadyです。コントロールプレーンが最後に応答を受けたのは{ $since }です。
machine-silent-unnoticed = ノード`{ $node }`は{ $since }から応答がありません。Kubernetesは{ $time }まで、ノードとそのPodをReadyと表示します。
machine-ready = ノード`{ $node }`はReadyです。
machine-not-ready = ノード`{ $node }`はReadyでないと報告しています。
machine-has-problems = ノード`{ $node }`が{ $conditions }を報告しているため、taintにより新しいPodは配置されません。
machine-every-node-down = Readyなノードがないため、コントロールプレーンは自身の接続を疑い、何も退避させません。
machine-zone-mostly-down = ゾーンの大半が停止しているため、コントロールプレーンはネットワークを疑い、そこでは何も退避させません。
machine-taint-due = 早ければ{ $time }に`NoExecute`のtaintが付きます。その後、各Podは`tolerationSeconds`(デフォルトは300)の間留まります。
machine-evictions-due = { $count ->
    [1] このノードの1個のPodが{ $time }に退避されます。
   *[other] このノードの{ $count }個のPodが退避されます。最初は{ $time }です。
}
machine-pods-linger = { $pods }は、ノードが復帰するか、削除されるか、out-of-serviceのtaintが付くまで`Terminating`のままです。
machine-cordoned = cordonされているため、`kubectl uncordon { $node }`を実行するまで新しいPodを受け入れません。
machine-taints = taint { $taints }があります。
menu-image-healthy = 正常
menu-image-pull-error = 取得に失敗
menu-image-crash = クラッシュ
menu-image-never-ready = Readyにならない
menu-image = イメージ { $image }
menu-image-heading = イメージ`{ $image }`(すべてのPod)
menu-release = { $release }…
menu-download-file = { $file }をダウンロード
menu-remove-file = { $file }を削除
menu-reconnect-zone = ゾーン{ $zone }を再接続
menu-cut-off-zone = ゾーン{ $zone }を切断
menu-new-scenario = 新規シナリオ
menu-first-example = 最初の例
menu-earlier-work = 以前の作業…
menu-rename = 名前を変更…
menu-open-script-or-yaml-files = スクリプトやYAMLを開く…
menu-download-script = スクリプトをダウンロード
menu-import = インポート
menu-import-report = インポートレポート…
menu-embed = 埋め込み
menu-switch-light-and-dark = ライト/ダークを切り替え
menu-keyboard = キーボード…
menu-feature-gates = フィーチャーゲート…
menu-open-files = ファイルを開く…
menu-discard-changes = 変更を破棄
menu-uncordon = uncordon
menu-cordon = cordon
menu-drain = drain
menu-reconnect = 再接続
menu-cut-off = 切断
menu-add-taint = taintを追加…
menu-add-label = labelを追加…
menu-show-all-labels = すべてのlabelを表示
menu-edit-capacity = 容量を編集…
menu-delete-node = ノードを削除
menu-set-memory-use = メモリ使用量を設定…
menu-delete-pod = Podを削除
mount-binding = PVC `{ $claim }`をボリューム`{ $volume }`にバインド中です。
mount-provisioning = PVC `{ $claim }`は、`{ $provisioner }`がそのノード向けのボリュームを作成するのを待っています。
mount-provisioning-in-zone = PVC `{ $claim }`は、`{ $provisioner }`がゾーン`{ $zone }`にあるそのノード向けのボリュームを作成するのを待っています。
mount-deadline = { $at }までに準備できなければ、スケジューラーは最初からやり直します。
mount-claim-missing = `{ $pod }`は起動できません。PVC `{ $claim }`が存在しません。作成されてバインドされると起動します。
mount-claim-lost = `{ $pod }`は起動できません。PVC `{ $claim }`がボリューム`{ $volume }`を失っています。
mount-skipped-scheduler = `{ $pod }`は起動できません。PVC `{ $claim }`はそれを使うPodをスケジューラーが配置したときにだけバインドされますが、このPodはスケジューラーを経由していません。`nodeName`ではなく`nodeSelector`でノードを選んでください。
mount-claim-unbound = `{ $pod }`は起動できません。PVC `{ $claim }`にまだボリュームがありません。バインドされると起動します。
mount-attached-elsewhere = `{ $pod }`は起動できません。PVC `{ $claim }`のボリューム`{ $volume }`は`{ $node }`にアタッチされており、同時に使えるノードは1台だけです。
mount-not-attached = `{ $pod }`は起動できません。PVC `{ $claim }`のボリューム`{ $volume }`が`{ $node }`にアタッチされていません。
mount-detaches-at = `{ $node }`はボリュームの解放を報告していません。Kubernetesは{ $at }に、またはノードが復帰するかtaint `{ $taint }`が付き次第デタッチします。
mount-deleted-detaches-at = `{ $node }`はボリュームを解放する前に削除されました。Kubernetesは{ $at }にデタッチします。
mount-detaches-later = `{ $node }`はボリュームの解放を報告していません。ノードがNotReadyになると、KubernetesはPodがなくなってから6分後に、taint `{ $taint }`があればただちにデタッチします。
mount-user-node-deleted = `{ $pod }`が`{ $node }`で使用中です。ノードは削除されているため、ボリュームはPodガベージコレクターがそのPodを削除した6分後にデタッチされます。
mount-user-cut-off = `{ $pod }`が`{ $node }`で使用中です。ノードが切断されているため、そのPodは停止できません。ノードがNotReadyになってtaint `{ $taint }`が付くか、そのPodを強制削除して6分たつと解消します。ノードが復帰すれば、ノード自身がPodを停止できます。
mount-user-stopping = `{ $pod }`が`{ $node }`で使用中です。そのPodが停止するとボリュームは移動します。
mount-user-older-replica = `{ $pod }`が`{ $node }`で使用中です。ロールアウトは新しいPodがReadyになるまで古いPodを残すため、先に進みません。`Recreate`戦略なら古いPodを先に停止します。
mount-user-running = `{ $pod }`が`{ $node }`で使用中です。ボリュームは、そこで使うPodがなくなるまで移動しません。
nodes-missing-reason = 拒否: { $refusal }。次の試行は{ $clock }です。
nodes-pod-count = Pod { $count }個
nodes-tile-requested = { $percent }%要求済み
nodes-tile-tainted = taintあり
nodes-tile-evicting = 退避中
nodes-tile-feasible = 配置可
nodes-tile-blocked = 配置不可
nodes-tile = { $node }: { $facts }
nodes-filter-all = すべてのノード
nodes-filter-unhealthy = 異常
nodes-filter-tainted = taintあり
nodes-filter-cordoned = cordon中
nodes-filter-evicting = 退避中
nodes-filter-feasible = Podを配置可
nodes-none = このクラスターにはまだノードがありません。「+ ノード」で追加するか、クラスターをインポートしてください。
nodes-none-match = 検索とフィルターに一致するノードはありません。
nodes-map-legend = 各タイルは1台のノードです。Podの数を示し、CPUやメモリの要求量に応じて塗りつぶされます。角の印はtaint、リングは退避の予定、縞模様は障害ノードを表します。タイルを選ぶと開きます。
nodes-by-key = { $key }別
nodes-no-groups = グループなし
nodes-node-count = ノード{ $count }台
nodes-lit-for = `{ $name }`を配置できる場所を表示中
nodes-add = + ノード
nodes-group-without-label = label { $key }なし
nodes-reconnect-group = { $key } { $value }を再接続
nodes-cut-off-group = { $key } { $value }を切断
nodes-group = { $key } { $value }
nodes-search-finds = { $count }個中{ $found }個のPodが検索に一致します。
nodes-pending-pods = PendingのPod
nodes-none-pending = ノードを待っているPodはありません。
nodes-others-missing = ほか{ $unlisted }個のワークロードでもPodが不足しています。
nodes-missing-from = `{ $workload }`:
nodes-missing-from-namespace = { $namespace }の`{ $workload }`:
nodes-missing-count = Podが{ $count }個不足
nodes-no-workload-matches = 検索に一致するワークロードはありません。
nodes-no-workloads = このクラスターにはまだワークロードがありません。
nodes-in-namespace = { $namespace }内
nodes-more-pods = ほか{ $count }個
nodes-nodes = ノード
nodes-loading = 読み込み中…
nodes-workloads = ワークロード
nodes-search = 検索
nodes-filter-nodes = ノードを絞り込む
nodes-group-by = グループ化
nodes-workload = ワークロード
nodes-ready = Ready
nodes-pods = Pod
nodes-pending = Pending
nodes-node-map = ノードマップ

notice-script-error = { $line }行、{ $column }列: { $problem }
notice-stopped = { $clock }で停止しました。
notice-stopped-unchanged = 何も変更しないまま、{ $clock }で停止しました。
notice-fix-script = スクリプトを読み取れません: { $problem }。「スクリプト」タブで修正してください。
notice-file-too-large = `{ $file }`はページでの上限である{ $limit } MiBを超えています。`schedlab`コマンドを使ってください。
notice-bad-dump = `{ $file }`: { $problem }
notice-script-too-large = スクリプトがページでの上限である{ $limit } MiBを超えています。`schedlab`コマンドを使ってください。
notice-unreadable-link-script = このシナリオのスクリプトを読み取れません: { $problem }
notice-status-is-fixed = kubectlでは{ $kind } `{ $name }`のstatusを変更できません。この変更を含めてクラスターをインポートするには、「この編集でリプレイ」を使ってください。
notice-dump-unchanged = クラスターは`{ $name }`からインポートされたため、適用するものがありません。先に中のオブジェクトを変更してください。
notice-dump-changes-applied = 変更したオブジェクトだけを適用しました。`{ $name }`はインポート時のままです。
notice-yaml-error = `{ $file }`、{ $line }行、{ $column }列: { $problem }
notice-lines = { $first }{ "\u000A" }{ $second }
notice-limit = 上限に達しました: { $limit }。それ以上は作成されていません。
notice-progress-time = { $end }のうち{ $now }までシミュレート済み
notice-progress-commands = { $clock }時点: コマンド{ $started }/{ $all }、Pod { $pods }個
notice-out-of-turn = 進行中のステップはありません。
notice-new-seed = シードは{ $seed }になりました。同点時の選択と生成される名前がこれで決まります。
notice-drain-unmanaged = { $pods }の代わりを作るコントローラーがありません。
notice-drain-local-data = { $pods }のemptyDirのデータが削除されます。
notice-needs-feature = Kubernetes { $release }は`{ $file }`を拒否します。必要な機能が無効か、存在しません。エラーはターミナルに表示されています。
notice-drain-refused = ノードはcordonされましたが、drainは開始されませんでした。
notice-endless-wait = スキップ先がありません。このコマンドは1時間後も待機したままです。
notice-endless-wait-advice = 待っている対象を変更するか、中断してください。
notice-paste-too-large = 貼り付けたテキストがページでの上限である{ $limit } MiBを超えています。`schedlab`コマンドを使ってください。
notice-pasted-output = { $count ->
    [1] 出力と思われる1行は実行しませんでした: `{ $first }`
   *[other] 出力と思われる{ $count }行は実行しませんでした。最初の行: `{ $first }`
}
notice-rest-of-paste = 貼り付けた内容の残りはプロンプトにあります。編集を適用してから、そこでEnterを押してください。
offer-replace = `replace --force`で削除して再作成
offer-replace-taint = そのtaintを置き換える
offer-replace-label = そのlabelを置き換える
offer-make-default-class = `{ $name }`をデフォルトのクラスにする
offer-add-default-class = デフォルトのStorageClassを追加
offer-why = `{ $pod }`の理由を見る
offer-turn-on-gate = `{ $gate }`を有効にする
offer-use-release-with-gate = Kubernetes { $release }を`{ $gate }`付きで使う
offer-use-release = Kubernetes { $release }を使う
offer-drain-anyway = `{ $flags }`を付けてdrainする
offer-interrupt = 中断する
offer-read-report = レポートを見る
offer-import = インポートする
origin-limit = コンテナ`{ $container }`に要求量の指定がないため、要求量の{ $amount }は上限のコピーです。減らすには、より小さい要求量を設定してください。
origin-maybe-limit = コンテナ`{ $container }`は{ $amount }を要求しており、これは上限と同じです。コンテナに上限だけを設定すると、Kubernetesはそれを要求量にコピーします。
origin-limit-range = コンテナ`{ $container }`に指定がないため、要求量の{ $amount }はLimitRange `{ $name }`のデフォルト値です。
origin-init-container = initコンテナ`{ $container }`は、Podのほかのコンテナより多い{ $amount }を要求します。Podにはその分の空きが必要です。
origin-overhead = 要求量には、RuntimeClass `{ $name }`が加えるオーバーヘッドの{ $amount }が含まれます。
origin-selector = RuntimeClass `{ $name }`がPodにselector `{ $key }={ $value }`を追加しました。
origin-selector-of-daemon = RuntimeClass `{ $name }`がselector `{ $key }={ $value }`を追加しました。DaemonSetはノードを選ぶときにそのクラスを読まないため、クラスのselectorとtolerationをテンプレートにコピーしてください。
origin-toleration = そのtolerationはRuntimeClass `{ $name }`が追加しました。
origin-daemon-toleration = そのtolerationは、どのDaemonSetもPodに付与します。
origin-default-priority = 優先度{ $priority }は、クラスターのデフォルトであるPriorityClass `{ $name }`によるものです。
page-engine-restarted = エンジンが停止したため再起動しました。失われたものはありません。
page-work-missing = その作業はこのブラウザーに残っていません。
page-collapse-nodes = ノードを折りたたむ
page-maximise-nodes = ノードを最大化
page-restore-nodes = ノードを元のサイズに戻す
page-collapse-editor = エディターを折りたたむ
page-maximise-editor = エディターを最大化
page-restore-editor = エディターを元のサイズに戻す
page-collapse-explanations = 説明を折りたたむ
page-maximise-explanations = 説明を最大化
page-restore-explanations = 説明を元のサイズに戻す
page-collapse-terminal = ターミナルを折りたたむ
page-maximise-terminal = ターミナルを最大化
page-restore-terminal = ターミナルを元のサイズに戻す
page-drop-hint = YAMLファイル、スクリプト、ダンプをドロップ
page-halted = スクリプトと下書きは無事です。元に戻すか、スクリプトを編集するか、再試行してください。
page-not-saved = ブラウザーのストレージが満杯か無効のため、作業は保存されていません。ページを離れる前に、ダウンロードするかリンクを共有してください。
page-later-failures = 後続のコマンド{ $count }件が失敗します。
page-later-failure = { $line }行目、`{ $command }`: { $error }
page-discard-later = 後続のコマンド{ $count }件をすべて破棄
page-no-earlier-work = まだありません。リンク、レッスン、新規シナリオに移ると、それまでの作業がここに保存されます。
page-work-deleted = { $title }を削除しました。
page-delete-work = { $title }を削除
page-the-script = スクリプト
page-unapplied-edits = # 未適用の編集: { $files }
page-release-hint = リリースやフィーチャーゲートを変更
page-height-of-terminal = ターミナルの高さ
page-width-of-editor = エディターの幅
page-height-of-explanations = 説明の高さ
page-lessons = レッスン
page-rename = 名前を変更
page-undo = 元に戻す
page-redo = やり直す
page-open-in-playground = プレイグラウンドで開く
page-import = インポート
page-embed = 埋め込み
page-share = 共有
page-more = その他
page-try-again = 再試行
page-dismiss = 閉じる
page-problems = 問題
page-download-script = スクリプトをダウンロード
page-try-it = 試す
page-dismiss-hint = ヒントを閉じる
page-discard-what-fails = 失敗する分を破棄
page-progress = 進行状況
page-cancel = キャンセル
page-close = 閉じる
page-kubernetes-release = Kubernetesのリリース
page-feature-gates = フィーチャーゲート
page-file-actions = ファイルの操作
page-new-file = 新規ファイル
page-pod-actions = Podの操作
page-add-node = ノードを追加
page-import-cluster = クラスターをインポート
page-import-report = インポートレポート
page-earlier-work = 以前の作業
page-rename-this-scenario = シナリオの名前を変更
page-keyboard = キーボード
page-yaml-or-json = YAMLまたはJSON
page-import-pasted-text = 貼り付けた内容をインポート
page-choose-file = ファイルを選択…
pager-previous-groups = 前のグループ
pager-next-groups = 次のグループ
pager-groups = グループ{ $total }件中{ $first }〜{ $last }
pager-previous-workloads = 前のワークロード
pager-next-workloads = 次のワークロード
pager-workloads = ワークロード{ $total }件中{ $first }〜{ $last }
pager-previous-events = 前のイベント
pager-next-events = 次のイベント
pager-events = イベント{ $total }件中{ $first }〜{ $last }
pager-previous-findings = 前の指摘
pager-next-findings = 次の指摘
pager-findings = 指摘{ $total }件中{ $first }〜{ $last }
panel-advice-about = `{ $object }`: { $advice }
panel-volume-tied = { $place }に固定
panel-claim-missing = 存在しません
panel-claim-lost = Lost
panel-claim-terminating = Terminating
panel-claim-foreign = このPod用ではありません
panel-claim-pending = Pending
panel-claim-waits = Podのノード決定待ち
panel-claim-bound = Bound
panel-claim-class = クラス`{ $class }`
panel-claim-no-class = クラスなし
panel-volume-free = 場所の制約なし
panel-no-advice = アドバイスはありません。このシナリオに、スケジューリングのよくある誤りは見当たりません。
panel-finding-title = { $title }。
panel-not-examined = 未評価
panel-advice-with-count = アドバイス({ $count })
panel-no-such-pod = `{ $pod }`はこの時点では存在しません。
panel-select-a-pod = Podかワークロードを選択すると、その状態の理由が表示されます。
panel-when-scheduled = スケジュール時({ $clock })
panel-last-attempt = 直近の試行({ $clock })
panel-volume = `{ $claim }`: { $facts }
panel-go-to-replacement = 代わりのPodへ
panel-score-taints = taint
panel-score-node-affinity = node affinity
panel-score-resources = リソース
panel-score-balance = バランス
panel-score-spread = 分散
panel-score-pod-affinity = Pod affinity
panel-score-images = イメージ
panel-chosen-node = { $node }を選択
panel-chosen = 選択
panel-passed = 通過
panel-points = { $points } / { $max }
panel-why = 理由
panel-events = イベント
panel-pod-timeline = タイムライン
panel-advice = アドバイス
panel-explanations = 説明
panel-filter = フィルター
panel-no-events-to-show = 表示するイベントはありません。
panel-event-log = イベントログ
panel-volumes = ボリューム
panel-moment = 時点
panel-now = 現在
panel-try-another-seed = 別のシードで試す
panel-pod-actions = Podの操作
panel-show-taint = taintを表示
panel-show-label = labelを表示
panel-node = ノード
panel-filters = フィルター
panel-total = 合計
pdb-allows = `{ $subject }`は現在{ $allowed }件の退避を許可します。正常なPodは{ $healthy }個で、`{ $rule }`には{ $desired }個必要です。
pdb-used-up = `{ $subject }`は現在退避を許可しません。正常なPodは{ $healthy }個で、`{ $rule }`には{ $desired }個必要です。
pdb-never-allows = `{ $subject }`が退避を許可することはありません。対象のPodは{ $expected }個で、`{ $rule }`では1個も減らせません。
pdb-rounds-up = パーセント値は切り上げられるため、{ $expected }個の{ $percent }は全部になります。
pdb-blocks-drains = 該当するPodがあるノードのdrainは、いつまでも待ち続けます。
pdb-overlaps = Pod `{ $pod }`は複数のPDBの対象です: { $budgets }。
pdb-overlap-effect = Kubernetesは、複数のPDBを持つPodの退避を、それらの許可内容にかかわらず拒否します。
pdb-cannot-count = `{ $subject }`は、あるべきPodの数がわからないため退避を許可しません。
pdb-owner-has-no-scale = `{ $rule }`には各Podの所有者の`replicas`が必要です。選択される`{ $pod }`の{ $kind } `{ $owner }`には、その値がありません。
pdb-unowned-pods = `{ $rule }`には各Podの所有者の`replicas`が必要ですが、Podに所有者がありません。`minAvailable`に整数を指定してください。
pdb-controller-says = disruptionコントローラーのメッセージ: { $answer }
pdb-guards-unready = `unhealthyPodEvictionPolicy`が`AlwaysAllow`でない限り、ReadyでないPodも退避できません。
pdb-no-pods-yet = `{ $subject }`の対象のPodは現在ありません。今後`{ $workload }`のPodが対象になります。
pdb-no-selector = `{ $subject }`はselectorがないため、何も保護しません。
pdb-selects-nothing = namespace `{ $namespace }`に`{ $selector }`に一致するPodがないため、`{ $subject }`は何も保護しません。
pdb-overridden-by-preemption = { $time }に、スケジューラーは`{ $by }`のために`{ $pod }`をプリエンプトしました。プリエンプションがPDBを守るのは、ほかに選択肢がある場合だけです。
pdb-not-asked = { $time }に、`{ $pod }`はPDBへの確認なしに削除されました。確認するのは、`kubectl drain`などが使うEviction APIだけです。
pending-gated = `{ $pod }`はPendingです。スケジューリングゲートが外されるまで、スケジューラーはこのPodを無視します。{ $gates }を追加した側が外す必要があります。
pending-scheduler-stopped = `{ $pod }`はPendingです。スケジューラーが停止しているため、Podは`nodeName`かBindingでしか配置できません。
pending-no-scheduler = `{ $pod }`はPendingです。スケジューラー`{ $scheduler }`を指定していますが、その名前のスケジューラーは動いていません。
pending-no-profile = `{ $pod }`はPendingです。スケジューラー`{ $scheduler }`を指定していますが、その名前のスケジューラーは動いていません。スケジューラーの設定にあるのは{ $profiles }です。
pending-node-held = `{ $pod }`はPendingです。`{ $node }`が選ばれており、ボリュームの準備ができるまで確保されています。
pending-error = `{ $pod }`はPendingです。配置の試行がエラーで終わります。
pending-error-text = エラーの内容: { $error }。
pending-preempted = `{ $pod }`はPendingです。`{ $node }`にノミネートされて{ $victims }をプリエンプトし、場所が空くのを待っています。
pending-nominated = `{ $pod }`はPendingです。`{ $node }`にノミネートされ、場所が空くのを待っています。
pending-no-nodes = `{ $pod }`はPendingです。クラスターにノードがありません。
pending-not-retried = `{ $pod }`はPendingです。今なら`{ $node }`に配置できますが、スケジューラーが再試行するきっかけがありません。再試行は約5分ごとで、次は{ $at }です。
pending-not-tried = `{ $pod }`はPendingです。`{ $node }`に配置できますが、スケジューラーはまだ試していません。
pending-claims = `{ $pod }`はPendingです。PVCの準備ができるまで、どのノードにも配置できません。
pending-only-node = `{ $pod }`はPendingです。唯一のノード`{ $node }`が条件に合いません。
pending-own-node = `{ $pod }`はPendingです。`{ $node }`でしか動かせませんが、そのノードが条件に合いません。
pending-none-fits = `{ $pod }`はPendingです。{ $count }台のノードのどれも条件に合いません。
pending-retry = スケジューラーは、解消につながりうる変化があればすぐに、なければ{ $at }に再試行します。
pending-closest = { $more ->
    [0] 最も条件に近いのは`{ $node }`です。{ $reason }
   *[other] 最も条件に近いのは`{ $node }`です。{ $reason }そのノードには、配置できない理由があと{ $more }件あります。
}
pending-objections = { $reason }そのノードには、配置できない理由があと{ $more }件あります。
pending-also = `{ $node }`でのほかの理由: { $reason }
pending-one-pod-for-all-terms = Kubernetesは、必須の条件すべてに一致する1つのPodを探します。条件ごとに別々のPodがあっても不十分です。
pending-spread-counts-tainted = `{ $domain }`はtaint `{ $taint }`のためPodが入れませんが、Podが最も少ないため上限の基準になっています。`nodeTaintsPolicy: Honor`にすると、taintのあるノードは数えられません。
pending-spread-counts-unselected = `{ $domain }`にはPodが選択するノードがありませんが、Podが最も少ないため上限の基準になっています。`nodeAffinityPolicy: Honor`にすると、そのようなノードは数えられません。
pending-spread-emptiest-blocked = `{ $domain }`はPodが最も少ないため上限の基準になっていますが、そこにもこのPodは配置できません。`{ $node }`の場合: { $reason }
pending-label-nowhere = label `{ $key }`を持つノードがありません。
pending-label-values = ノードにある`{ $key }`の値は{ $values }です。
pending-resource-nowhere = `{ $resource }`を提供するノードがありません。デバイスプラグインかノード自身の設定で報告する必要があります。
pending-outdated = このPodのテンプレートはStatefulSet `{ $name }`より古く、StatefulSetはPodがReadyになるまで更新を行いません。Podを削除すると、新しいテンプレートで作り直されます。
pending-outdated-on-delete = このPodのテンプレートはStatefulSet `{ $name }`より古く、その戦略は`OnDelete`です。Podを削除すると、新しいテンプレートで作り直されます。
pending-outdated-partition = このPodのテンプレートはStatefulSet `{ $name }`より古く、`partition`によってそのテンプレートに留められています。
placed-long-ago = `{ $pod }`は{ $at }に`{ $node }`に配置されました。その後の変化が多いため、スコアはもう残っていません。
placed-tie = `{ $pod }`は{ $at }に`{ $node }`に配置されました。{ $others }と{ $points }点で同点で、Kubernetesは同点の場合ランダムに選びます。
placed-ahead = `{ $pod }`は{ $at }に`{ $node }`に配置されました。このノードは`{ $runner_up }`を{ $points }点上回りました。{ $advantage }
placed-nominated = `{ $pod }`は{ $at }に、ノミネートされていた`{ $node }`に配置されました。
placed-only-node = `{ $pod }`は{ $at }に、唯一のノードである`{ $node }`に配置されました。
placed-first-fit = プロファイルがスコアを付けないため、`{ $pod }`は{ $at }に、最初に条件に合った`{ $node }`に配置されました。
placed-only-fit = { $count ->
    [1] `{ $pod }`は{ $at }に、唯一評価されたノードである`{ $node }`に配置されました。
   *[other] `{ $pod }`は{ $at }に、{ $count }台の中で唯一条件に合った`{ $node }`に配置されました。
}
placed-by-binding = `{ $pod }`は{ $at }に、スケジューラーではなくBindingによって`{ $node }`に配置されました。
placed-before-import = `{ $pod }`は、クラスターのインポート時に`{ $node }`にありました。
placed-by-name = `{ $pod }`は`nodeName`で`{ $node }`を指定しているため、スケジューラーを経由していません。
placed-by-profile = ノードの評価にはプロファイル`{ $profile }`が使われます。
placed-preempted = 場所を空けるために{ $victims }をプリエンプトしました。
placed-past-cordon = { $keyless ->
    [yes] `{ $node }`はcordonされていましたが、Podにはキーのないtolerationがあり、cordonにも一致します。そのためdrainしたノードに戻ることがあります。必要なキーを明示してください。
   *[no] `{ $node }`はcordonされていましたが、Podはcordonを許容します。
}
placed-replaces = `{ $pod }`の代わりのPodです。
placed-replaces-namesake = 以前の`{ $pod }`の代わりのPodです。
placed-node-missing = ノード`{ $node }`は存在しません。現れなければ、Podガベージコレクターが80秒以内にPodを削除します。
placed-rule-ignored = 今ならそこにはスケジュールできません。{ $reason }そのルールは実行中には無視されるため、Podは留まります。
placed-not-rebalanced = 今スケジュールすれば`{ $node }`に配置されます。{ $advantage }Kubernetesは実行中のPodを再配置しないため、Podは留まります。
placed-preference-unmet = `{ $node }`はpreferredのnode affinityを1つも満たしませんが、これはスコアに加点されるだけです。Kubernetesは実行中のPodを再配置しないため、より良いノードが現れてもPodは留まります。
placed-despite-soft-taint = `{ $node }`の`{ $taint }`を許容していませんが、これはスコアを下げるだけです。Kubernetesは実行中のPodを再配置しないため、Podは留まります。
preemption-budget-overridden = { $allowed ->
    [0] PDB `{ $budget }`は中断を許可していませんでしたが、プリエンプションは対象のPodを{ $taken }個削除しました。プリエンプションがPDBを守るのは、可能な場合だけです。
   *[other] PDB `{ $budget }`が許可していた中断は{ $allowed }件でしたが、プリエンプションは対象のPodを{ $taken }個削除しました。プリエンプションがPDBを守るのは、可能な場合だけです。
}
preemption-budget-respected = PDB `{ $budget }`は{ $allowed }件の中断を許可しており、プリエンプションはその範囲内で対象のPodを{ $taken }個削除しました。
preemption-budget-spared = { $allowed ->
    [0] PDB `{ $budget }`は中断を許可しておらず、プリエンプションは対象のPodを削除しませんでした。
   *[other] PDB `{ $budget }`は{ $allowed }件の中断を許可していましたが、プリエンプションは対象のPodを削除しませんでした。
}
preemption-cannot-help = Podを取り除いても配置できない理由が残るため、`{ $node }`ではプリエンプションは役に立ちません。
preemption-no-lower-priority = このPodの優先度{ $priority }より低いPodがないため、`{ $node }`ではプリエンプションは役に立ちません。
preemption-policy-never = そこにあるPodより優先度は高いですが、`preemptionPolicy`が`Never`です。
preemption-disabled = そこにあるPodより優先度は高いですが、スケジューラーのプロファイルに`DefaultPreemption`がありません。
preemption-not-enough = `{ $node }`ではプリエンプションは役に立ちません。このPodの優先度{ $priority }より低いPodを除いても配置できません。
privacy-at-line = { $line }行目: { $problem }
privacy-line = { $line }行目
privacy-secret-value = Secretの値
privacy-unreadable-dump = { $place }はダンプのようですが、次の理由で必要な部分だけに絞れません: { $problem }
privacy-suspect = 機密の可能性がある値
privacy-value-in-place = { $place }の{ $value }
privacy-secret = Secret `{ $name }`
privacy-private-key = 秘密鍵
privacy-variable = 環境変数`{ $name }`の値
privacy-secret-entry = Secretの項目`{ $key }`
privacy-registry-password = レジストリのパスワード
privacy-unnamed-variable = 環境変数の値
pvc-bound = `{ $subject }`はボリューム`{ $volume }`にバインドされています。
pvc-waits-for-pod = クラス`{ $class }`が`WaitForFirstConsumer`のため、`{ $subject }`はそれを使うPodのノードが決まるまでPendingです。
pvc-unused-is-normal = まだ使うPodがないため、これは正常です。
pvc-pod-waits = Pod `{ $pod }`が使用しており、そのPodは`{ $status }`です。
pvc-deleted-in-use = `{ $subject }`は削除されましたが、Pod { $pods }がなくなるまで`Terminating`のままです。
pvc-used-by = Pod { $pods }が使用しています。
pvc-volume-released = ボリューム`{ $volume }`はまだ以前のPVC `{ $claim }`を参照しています。`claimRef`を削除するまで再利用されません。
pvc-volume-reserved = ボリューム`{ $volume }`はPVC `{ $claim }`用に予約されています。
pvc-volume-differs = ボリューム`{ $volume }`は`{ $has }`ですが、PVCには`{ $wanted }`が必要です。
pvc-volume-small = ボリューム`{ $volume }`は{ $size }ですが、PVCには{ $wanted }が必要です。
pvc-volume-modes = ボリューム`{ $volume }`が提供するのは{ $has }ですが、PVCには{ $wanted }が必要です。
pvc-volume-labels = ボリューム`{ $volume }`のlabelは、PVCのselector `{ $selector }`に一致しません。
question-share = これを共有
question-hint = この回答に必要なものだけを含む短いリンクを作ります
question-title = この質問だけを共有
question-working = 回答に不要なものを除いています。
question-so-far = 現在: { $size }。
question-nodes = ノード{ $count }台
question-workloads = ワークロード{ $count }件
question-shrunk = リンクには、{ $before }のうち{ $after }が含まれます。スクリプトを実行し、同じ回答になることを確認しました:
question-all-kept = リンクにはクラスター全体（{ $before }）が含まれます。スクリプトを実行し、同じ回答になることを確認しました:
question-cut-short = 作業量の上限で探索を止めたため、スクリプトに不要なものが残っている場合があります。
question-neutral-names = 名前を匿名化する
question-own-names = リンクを持つ人は誰でも、このスクリプト内の名前、label、イメージを読めます。
question-neutral-hint = 名前、label、taint、イメージを置き換えます。よく知られたキーと数量はそのままです。
question-no-neutral-names = 匿名化した名前では同じ回答にならなかったため、そのリンクは作れません。
question-script = リンク内のスクリプト
question-length = { $length }文字
question-too-long = このリンクは{ $length }文字あります。{ $limit }文字を超えるリンクはチャットツールで切れることがあるため、スクリプトをファイルで送ってください。
question-copied = リンクをコピーしました。
question-not-copied = ブラウザーがコピーを許可しませんでした。リンクを選択してコピーしてください。
question-cannot-shrink = 同じ回答になる、より小さいシナリオは見つかりませんでした。代わりにシナリオ全体を共有してください。
question-no-subject = この時点では`{ $subject }`は存在しません。
question-no-row = 障害`{ $fault }`について、`{ $subject }`の行はドリルにありません。
refused-answer = APIサーバーのメッセージ: { $answer }
refused-over-quota = ResourceQuota `{ $quota }`が許可する`{ $resource }`は{ $hard }です。namespaceは{ $used }を使用中で、さらに{ $wanted }が必要です。
refused-unstated = ResourceQuota `{ $quota }`により、すべてのコンテナに{ $resources }の設定が必要です。テンプレートに設定するか、デフォルト値を持つLimitRangeを追加してください。
refused-no-class = テンプレートが指定する{ $kind } `{ $class }`は存在しません。作成するか、名前を修正してください。
refused-limit-range = PodのリソースがLimitRangeの許可範囲外です。namespaceには{ $ranges }があります。
refused-default-limit = コンテナの要求量が、LimitRangeの与えるデフォルトの上限を超えています。コンテナ自身の上限を設定するか、{ $ranges }を変更してください。
refused-retry = `FailedCreate`イベントは`{ $owner }`にあります。そのコントローラーは{ $time }に再試行します。
refused-no-longer = 原因は解消しましたが、コントローラーは拒否されるたびに待ち時間を延ばします。{ $time }に再試行します。
remedy-old-first = `maxUnavailable: { $count }`と`maxSurge: 0`で、代わりのPodの起動前に古いレプリカを停止する
remedy-recreate = `Recreate`戦略で、先に古いレプリカをすべて停止する
remedy-undo = 前のテンプレートに戻す
remedy-undo-and-delete = 前のテンプレートに戻し、`{ $pod }`を削除する
remedy-resume = ロールアウトを再開する
remedy-rolling-update = 更新戦略`RollingUpdate`を使う
remedy-no-partition = `partition: 0`で、すべてのPodを更新する
remedy-delete-pod = `{ $pod }`を削除して、現在のテンプレートで作り直させる
remedy-unsuspend = `suspend: false`にする
remedy-parallelism = `parallelism: 1`にする
remedy-out-of-service = `{ $node }`の電源が本当に切れているなら、out-of-serviceにする
remedy-uncordon = `{ $node }`をuncordonする
remedy-tolerate = `{ $taint }`を許容する
remedy-request-less = それで足りるなら、要求量を{ $amount }に減らす
remedy-drop-field = テンプレートから`{ $field }`を削除する
remedy-drop-node-name = `nodeName`を削除して、スケジューラーに選ばせる
remedy-copy-class = RuntimeClass `{ $class }`のselectorとtolerationをテンプレートにコピーする
remedy-raise-quota = ResourceQuota `{ $quota }`を{ $limits }に引き上げる
remedy-allow-one = `maxUnavailable: 1`で、PDB `{ $budget }`に1件の退避を許可させる
remedy-scale = `{ $workload }`のレプリカを{ $replicas }個にして、PDBに1個の余裕を作る
remedy-evict-unready = PDB `{ $budget }`でReadyでないPodの退避を許可する
remedy-delete-budget = PDB `{ $budget }`を削除する
remedy-drop-finalizers = 後処理が残っていなければ、`{ $pod }`のファイナライザーを削除する
rollout-stalled = `{ $subject }`のロールアウトは、{ $wanted }個中{ $updated }個を更新したところで止まっています。{ $pods }
rollout-underway = `{ $subject }`はロールアウト中で、{ $wanted }個中{ $updated }個が更新済みです。
rollout-paused = `{ $subject }`のロールアウトは一時停止中で、{ $wanted }個中{ $updated }個が更新済みです。
rollout-paused-effect = Deploymentの一時停止中は、テンプレートを変更してもPodは置き換えられません。
rollout-min-ready = `minReadySeconds`により、新しいPodは{ $seconds }秒間Readyであり続けてから数えられます。
rollout-recreate-waits = `Recreate`戦略では、古いPodがすべてなくなるまで新しいPodは作られません。
rollout-old-replica-holds = 新しいPodには{ $amount }が必要です。`{ $node }`に収まるはずですが、必要な分を古いレプリカ`{ $holder }`が占有しています。
rollout-old-replica-blocks = 新しいPodを`{ $node }`に配置できない原因は、古いレプリカだけです。{ $reason }
rollout-rounds-to-zero = `maxUnavailable`は{ $replicas }の{ $percent }で0に切り捨てられるため、新しいレプリカがReadyになるまで古いレプリカは停止しません。
rollout-none-unavailable = `maxUnavailable`が0のため、新しいレプリカがReadyになるまで古いレプリカは停止しません。
rollout-unavailable-used = `maxUnavailable`で停止できるレプリカは{ $count }個だけのため、新しいレプリカがReadyになるまで、これ以上古いレプリカは停止しません。
rollout-deadline-ahead = { $time }にDeploymentは`ProgressDeadlineExceeded`を報告します。Kubernetesが自動でロールバックすることはありません。
rollout-deadline-passed = { $seconds }秒間進展がなかったため、{ $time }に`ProgressDeadlineExceeded`を報告しました。Kubernetesは試行を続け、自動でロールバックすることはありません。
rollout-old-replica-set = Deploymentの以前のテンプレートを持っており、レプリカ数はそのDeploymentが決めます。
rollout-on-delete = 更新戦略`OnDelete`では、Podを削除したときにだけ新しいテンプレートが反映されます。

score-negative-weight = 主な理由は、`{ $plugin }`の重みが負で、そのノードを低く評価したことです。
score-taints = 主な理由は、`{ $node }`の{ $taints }を許容していないことです。
score-node-affinity = 主な理由は、そのノードのほうがpreferredのnode affinityを多く満たすことです。
score-added-affinity = 主な理由は、そのノードのほうがプロファイルの`addedAffinity`の優先条件を多く満たすことです。
score-both-affinities = 主な理由は、preferredのnode affinityとプロファイルの`addedAffinity`を合わせると、そのノードのほうが多く満たすことです。
score-pod-affinity = 主な理由は、そこにあるPodがPod affinityとanti-affinityの点で有利なことです。
score-default-spread = 主な理由は、`{ $node }`またはそのゾーンのほうに、ほかのレプリカが多かったことです。
score-profile-spread = 主な理由は、プロファイルの`defaultConstraints`に照らして、レプリカがより均等に分散することです。
score-spread = 主な理由は、一致するPodがより均等に分散することです。
score-image = 主な理由は、そのノードにすでにイメージがあったことです。
score-storage = 主な理由は、そこのストレージのほうがPVCのサイズに合っていたことです。
score-improves-balance = 主な理由は、Podの要求量がそのノードの{ $resources }のバランスにより良く働くことです。
score-balanced = 主な理由は、そのノードのほうが{ $resources }がより均等に使われることです。
score-least-allocated = { $weighted ->
    [yes] 主な理由は、プロファイルの重みで見て、そのノードのほうが{ $resources }の空きの割合が大きかったことです。
   *[no] 主な理由は、そのノードのほうが{ $resources }の空きの割合が大きかったことです。
}
score-most-allocated = { $weighted ->
    [yes] 主な理由は、プロファイルの重みで見て、そのノードのほうが{ $resources }の使用割合が大きく、`MostAllocated`で有利だったことです。
   *[no] 主な理由は、そのノードのほうが{ $resources }の使用割合が大きく、`MostAllocated`で有利だったことです。
}
score-capacity-ratio = 主な理由は、そのノードの{ $resources }の使用割合のほうが、プロファイルの`RequestedToCapacityRatio`のshapeで高いスコアになることです。
share-copied = { $changes_outcome ->
    [yes] リンクをコピーしました。このシナリオが{ $clock }で一時停止した状態で開きます。
   *[no] リンクをコピーしました。このシナリオが同じPod名のまま、{ $clock }で一時停止した状態で開きます。
}
share-not-copied = { $changes_outcome ->
    [yes] このリンクを選択してコピーしてください。このシナリオが{ $clock }で一時停止した状態で開きます。
   *[no] このリンクを選択してコピーしてください。このシナリオが同じPod名のまま、{ $clock }で一時停止した状態で開きます。
}
share-opens = { $changes_outcome ->
    [yes] このリンクでは、このシナリオが{ $clock }で一時停止した状態で開きます。
   *[no] このリンクでは、このシナリオが同じPod名のまま、{ $clock }で一時停止した状態で開きます。
}
share-nothing-uploaded = シナリオ全体がリンクに含まれています。何もアップロードされません。
share-without-drafts = 未適用の編集は含まれません。
share-dump-whole = { $places }のダンプは、Secretや環境変数の値も含めて丸ごと共有されます。
share-dump-cut = { $places }のダンプはスケジューリングに必要な部分だけに絞られ、Secret、環境変数の値、コマンドラインは含まれません。
share-values-left-out = 次の値は除外されます: { $values }。
share-values-readable = これを受け取った人は誰でも{ $values }を読めます。
share-other-outcome = 除外した部分がないと、結果が今の表示とは変わります。Podの名前、ノード、状態が異なるか、コマンドが失敗します。送る前にリンクを開いて確認してください。
share-link = リンク
share-copy-link = リンクをコピー
share-download-script = スクリプトをダウンロード
share-download-whole-script = スクリプト全体をダウンロード
share-keep-dump-whole = ダンプを丸ごと残す
share-leave-these-values-out = これらの値を除外する
starter-empty = 空のファイル
starter-pod = Pod
starter-deployment = Deployment
starter-toleration = 期限付きのtoleration
starter-node-affinity = node affinity
starter-anti-affinity = Pod anti-affinity
starter-spread = トポロジー分散制約
starter-daemon-set = DaemonSet
starter-job = Job
starter-budget = PodDisruptionBudget (PDB)
starter-priority = 優先度とプリエンプション
starter-bin-packing = スケジューラー: ビンパッキング
starter-second-scheduler = スケジューラー: 2つ目を追加
starter-blank-title = マイシナリオ
starter-tour-title = 期限付きの滞在
starter-link-title = 共有されたシナリオ
starter-import-title = { $file }のインポート
statefulset-held-back = `{ $subject }`は{ $count }個のPodを更新せず、以前のテンプレートのままにします: { $pods }。
statefulset-partition = `partition`が{ $partition }のため、それより小さい番号のPodはそのまま残ります。
statefulset-keeps-old-pod = { $on_delete ->
    [yes] `{ $pod }`はまだ以前のテンプレートのままです。更新戦略`OnDelete`では、削除するまで変わりません。
   *[no] `{ $pod }`はまだ以前のテンプレートのままです。StatefulSetはこのPodがReadyになるまでどのPodも更新しないため、削除する必要があります。
}
statefulset-one-of-a-name = StatefulSetは同じ名前のPodを2つ動かさないため、`{ $pod }`はなくなるまで置き換えられません。
statefulset-update-waits = 更新は`{ $pod }`がReadyになるのを待っているため、{ $count }個のPodが以前のテンプレートのままです。
statefulset-in-order = `podManagementPolicy`が`OrderedReady`のため、`{ $pod }`がReadyになるまで残り{ $count }個のPodは作成されません。
statefulset-scale-down-waits = `podManagementPolicy`が`OrderedReady`のため、スケールダウンも`{ $pod }`を待ちます。
storage-place-node = ノード{ $values }
storage-place-zone = ゾーン{ $values }
storage-place-region = リージョン{ $values }
storage-place-labelled = `{ $rule }`のノード
storage-place-none = 該当ノードのない場所
storage-place-or = { $first }または{ $second }
storage-tie = PVC `{ $claim }`により、Podはボリューム`{ $volume }`のある{ $place }に固定されます。
storage-node-no-label = ノードにlabel `{ $key }`がありません。
storage-node-name = このノードは`{ $value }`です。
storage-node-zone = ノードはゾーン`{ $value }`にあります。
storage-node-region = ノードはリージョン`{ $value }`にあります。
storage-node-label = ノードは`{ $key }={ $value }`です。
storage-volume-too-small = `{ $volume }`は{ $size }しかありません。
storage-volume-differs = `{ $volume }`は`{ $field }`が異なります。
storage-volume-lacks-mode = `{ $volume }`には必要なアクセスモードの1つがありません。
storage-volume-not-selected = `{ $volume }`はPVCのselectorに一致しません。
storage-volume-not-available = `{ $volume }`は利用できません。
storage-volume-spoken-for = `{ $volume }`は条件に合いますが、Podの別のPVCが使うか、このPVC用に別のボリュームが確保されています。
storage-claim-not-made = PVC `{ $claim }`は、このPod用にまだ作成されていません。
storage-claim-missing = PVC `{ $claim }`は存在しません。
storage-claim-terminating = PVC `{ $claim }`は削除中のため、新しいPodは使えません。
storage-claim-foreign = PVC `{ $claim }`はこのPod用に作成されたものではないため、エフェメラルボリュームには使えません。
storage-claim-lost = PVC `{ $claim }`はボリューム`{ $volume }`を失っています。
storage-unbound-volume-missing = PVC `{ $claim }`はバインドされていません。指定されたボリューム`{ $volume }`が存在しません。
storage-unbound-volume-taken = PVC `{ $claim }`はバインドされていません。指定されたボリューム`{ $volume }`は別のPVCのものです。
storage-unbound-volume-unsuitable = PVC `{ $claim }`はバインドされていません。指定されたボリューム`{ $volume }`が要求を満たしません。
storage-unbound-no-default-class = PVC `{ $claim }`はバインドされていません。クラスの指定がないため、デフォルトのStorageClassか、条件に合う{ $size }以上の空きボリュームを待っています。
storage-unbound-classless = PVC `{ $claim }`はバインドされていません。クラスなしを指定しているため、条件に合う{ $size }以上の空きボリュームを待っています。
storage-unbound-class-missing = PVC `{ $claim }`はバインドされていません。存在しないStorageClass `{ $class }`か、条件に合う{ $size }以上の空きボリュームを待っています。
storage-unbound-provisioning = PVC `{ $claim }`はバインドされていません。`{ $provisioner }`がクラス`{ $class }`のボリュームを作成するのを待っています。
storage-unbound-class-makes-none = PVC `{ $claim }`はバインドされていません。クラス`{ $class }`がボリュームを作成しないため、条件に合う{ $size }以上の空きボリュームを待っています。
switch-other-places = `{ $workload }`: { $new }(変更前は{ $old })。
switch-other-course = `{ $workload }`は最終的には同じですが、途中経過が異なります。最初の違いは{ $clock }です。
switch-same = { $clock }まで違いはありませんでした。各ノードのPodも出力も同じです。
switch-differences = { $clock }までに次の違いがありました:
switch-more-workloads = ほか{ $count }個のワークロード。
switch-more-commands = ほか{ $count }件のコマンド。
switch-unchecked-release = { $release }(実際のクラスターとは未照合)
switch-gate = { $is_on ->
    [yes] `{ $gate }`を有効化
   *[no] `{ $gate }`を無効化
}
switch-replayed = Kubernetes { $release }でリプレイしました。
switch-replayed-with-gates = Kubernetes { $release }でリプレイしました({ $gates })。
switch-replayed-instead = { $old }の代わりにKubernetes { $release }でリプレイしました。
switch-replayed-instead-with-gates = { $old }の代わりにKubernetes { $release }でリプレイしました({ $gates })。
switch-bullet = • { $item }
switch-pods-on-node = `{ $node }`にPod { $count }個
switch-pods-with-status-on-node = `{ $node }`に{ $status }のPod { $count }個
switch-pods-with-status = { $status }のPod { $count }個
switch-no-pods = なし
switch-succeeds-not-fails = `{ $command }`は成功します(変更前は失敗)。
switch-succeeds-not-waits = `{ $command }`は成功します(変更前は待機中)。
switch-fails-not-succeeds = `{ $command }`は失敗します(変更前は成功)。
switch-fails-not-waits = `{ $command }`は失敗します(変更前は待機中)。
switch-waits-not-succeeds = `{ $command }`はまだ待機中です(変更前は成功)。
switch-waits-not-fails = `{ $command }`はまだ待機中です(変更前は失敗)。
switch-succeeds-not-unstarted = `{ $command }`は成功します(変更前は未開始)。
switch-fails-not-unstarted = `{ $command }`は失敗します(変更前は未開始)。
switch-waits-not-unstarted = `{ $command }`はまだ待機中です(変更前は未開始)。
switch-unstarted-not-succeeds = `{ $command }`は未開始です(変更前は成功)。
switch-unstarted-not-fails = `{ $command }`は未開始です(変更前は失敗)。
switch-unstarted-not-waits = `{ $command }`は未開始です(変更前は待機中)。
switch-other-output = `{ $command }`の出力が異なります。
switch-other-end = `{ $command }`は{ $new }に終了します(変更前は{ $old })。
switch-unchecked-note = 実際のクラスターとは未照合
switch-label = Kubernetes { $release }
switch-label-with-gates = Kubernetes { $release }、ゲート{ $count }個を設定
switch-bad-option = `kubernetes`オプションを使えません: { $problem }
switch-already = シナリオはすでにKubernetes { $release }です。
taint-cloud-provider = このtaintはクラウドコントローラーマネージャーがノードの設定後に外すはずなので、動作しているか確認してください。tolerationで対処するのは誤りです。
taint-cluster-api = このtaintはCluster APIがノードにlabelを付けた後に外すはずなので、そのコントローラーを確認してください。tolerationで対処するのは誤りです。
taint-cilium = このtaintはノード上のエージェントの準備ができるとCiliumが外すはずなので、そのエージェントとCiliumのオペレーターを確認してください。tolerationで対処するのは誤りです。
taint-istio = このtaintはノード上のCNIエージェントの準備ができるとIstioが外すはずなので、そのエージェントを確認してください。tolerationで対処するのは誤りです。
taint-csi-driver = このtaintはCSIドライバーがノード上で準備できると外すはずなので、そこのドライバーのPodを確認してください。tolerationで対処するのは誤りです。
taint-karpenter-starts = このtaintはKarpenterがノードの登録後に外すはずなので、動作しているか確認してください。tolerationで対処するのは誤りです。
taint-start-up = このtaintは新しいノードを設定するコンポーネントが完了時に外すはずなので、そのコンポーネントを確認してください。tolerationで対処するのは誤りです。
taint-network = このtaintは、ネットワークプラグインかクラウドプロバイダーがノードのネットワークを設定すると、ノードコントローラーが外します。tolerationで対処するのは誤りです。
taint-pressure = このtaintは、kubeletが圧迫を報告しなくなるとノードコントローラーが外します。デフォルトでは少なくとも5分かかります。tolerationで対処するのは誤りです。
taint-cordon = これは`kubectl cordon`かdrainによるもので、`kubectl uncordon`で外せます。tolerationで対処するのは誤りです。
taint-not-ready = このtaintはノードがReadyになるとノードコントローラーが外すので、kubeletとネットワークプラグインを確認してください。tolerationで対処するのは誤りです。
taint-unreachable = ノードからの報告が途絶えています。報告が再開すると、ノードコントローラーがこのtaintを外します。tolerationで対処するのは誤りです。
taint-out-of-service = 誰かがこのtaintでノードの停止を宣言しました。ノードの復旧後に手動で外す必要があります。tolerationで対処するのは誤りです。
taint-shut-down = マシンの電源が切れています。ノードが再びReadyになると、クラウドコントローラーマネージャーがこのtaintを外します。tolerationで対処するのは誤りです。
taint-karpenter-removes = Karpenterがこのノードを削除しようとしており、取りやめた場合にだけtaintを外します。tolerationで対処するのは誤りです。
taint-autoscaler-removes = クラスターオートスケーラーがこのノードを削除しようとしており、取りやめた場合にだけtaintを外します。tolerationで対処するのは誤りです。
taint-reclaimed = クラウドプロバイダーがこのマシンを停止または回収しようとしています。tolerationで対処するのは誤りです。
taint-control-plane = このtaintはノードをコントロールプレーン専用にするもので、自動では外れません。通常のPodはワーカーノードで動かします。
taint-add-ons = このtaintはノードをクラスター自身のアドオン専用にするもので、自動では外れません。通常のPodはほかのノードで動かします。
taint-gpu = このtaintはノードをGPUを使うPod専用にするもので、自動では外れません。そのようなPodにはtolerationが必要です。
terminal-terminal = ターミナル
terminal-seed = シード { $seed }
terminal-exit-code = 終了コード { $code }
terminal-script = スクリプト
terminal-commands = コマンド
terminal-download-script = スクリプトをダウンロード
terminal-run-this-script = このスクリプトを実行
terminal-replace-scenario = シナリオを置き換える
terminal-discard-changes = 変更を破棄
terminal-show-earlier-commands = 以前のコマンドを表示
terminal-output = 出力
terminal-command = コマンド
terminal-rest-cut = … (以降は省略。対象を絞るか、grepやtailにパイプしてください)
terminal-earlier-cut = … (これより前の出力は省略)
timeline-tainted = { $node }にtaint付与
timeline-memory-eviction = メモリ圧迫による退避
timeline-disk-eviction = ディスク圧迫による退避
timeline-eviction = 退避
timeline-preemption = プリエンプション
timeline-eviction-due = 退避予定
timeline-workload-in-namespace = { $namespace }の{ $workload }
timeline-stage-on-node = { $node }で{ $state }、{ $from }〜{ $to }
timeline-open-stage-on-node = { $node }で{ $state }、{ $from }から
timeline-stage = { $state }、{ $from }〜{ $to }
timeline-open-stage = { $state }、{ $from }から
timeline-evicted-for-memory = { $stage }: メモリ圧迫のためkubeletにより退避
timeline-evicted-for-disk = { $stage }: ディスク圧迫のためkubeletにより退避
timeline-evicted-for-taint = { $stage }: NoExecuteのtaintにより退避
timeline-evicted-by-api = { $stage }: Eviction APIにより退避
timeline-pending = Pending
timeline-starting = 起動中
timeline-running = Running
timeline-not-ready = 未Ready
timeline-terminating = Terminating
timeline-completed = Completed
timeline-failed = Failed
timeline-write = { $file }を書き込み
timeline-untaint = { $node }のtaintを削除
timeline-ready = Ready
timeline-succeeded = Succeeded
timeline-ready-count = { $count }個Ready
timeline-mark = { $clock } { $label }
timeline-no-pods-to-show = 表示するPodはありません。
timeline-pod-lanes = Podのレーン
timeline-legend = 凡例
tour-offer = `worker-1`にNoExecuteのtaintを付けて、`api`のPodが退避までの30秒をカウントダウンする様子を見てみましょう。
tour-watching = `api`のPodはこのtaintを30秒間許容します。その後退避され、別の場所に代わりのPodが作られます。
tour-watched = 次はタイムラインを戻して`tolerationSeconds`を変えてリプレイするか、`trainer`をクリックしてPendingの理由を見てみましょう。
waiting-budget = { $pod }の退避を待っています。PDB { $budget }には正常なPodが{ $needed }個必要で、現在は{ $healthy }個です。drainは5秒ごとに再試行します。
waiting-eviction = { $pod }の退避を待っています。drainは5秒ごとに再試行します。
waiting-watch = 中断されるまで{ $resource }を監視します。
waiting-pending-pod = Pod { $pod }はPendingです。
waiting-paused = Deploymentは一時停止中です。
waiting-gone-lost-node = { $object }がなくなるのを待っていますが、そのノード{ $node }がReadyではありません。
waiting-gone = { $object }がなくなるのを待っています。
waiting-created = { $object }が作成されるのを待っています。
waiting-condition = { $object }のconditionが{ $kind }={ $status }になるのを待っています。
waiting-field = { $object }が{ $field }を持つのを待っています。
waiting-replicas = { $object }のレプリカがそろうのを待っています。
waiting-background = バックグラウンドのコマンドの終了を待っています。
whatif-tab = 障害想定
whatif-run = 障害を試す
whatif-run-again = 再実行
whatif-resume = 続行
whatif-settling = クラスターのコピーが落ち着くのを待っています…
whatif-progress = 試した障害: { $tried }/{ $count }
whatif-cancelled = 障害を{ $tried }件試したところで停止しました。残りにはもっと深刻なものがあるかもしれません。
whatif-finished = { $clock }時点のクラスターのコピーで、{ $count }件の障害を試しました。
whatif-no-nodes = クラスターに稼働中のノードがないため、試せる障害はありません。
whatif-none-touched = どの障害もワークロードに影響しません。
whatif-lost = エンジンが再起動したため、障害をもう一度試す必要があります。
whatif-scenario-changed = シナリオが変更されたため、この結果は古くなっています。
whatif-moment-changed = この結果は別の時点({ $clock })のもので、古くなっています。
whatif-of-other-work = この結果は元のシナリオのもので、このコピーのものではありません。
whatif-label = 同時に失われるノード
whatif-by-zone = ゾーン単位で喪失
whatif-by-label = { $label }単位で喪失
whatif-search = ワークロードを検索
whatif-grid = ワークロード別の障害
whatif-fault = 障害
whatif-hint = 結果をクリックすると経過を、「?」をクリックすると原因と修正案を確認できます。
whatif-lose-node = ノード`{ $node }`の喪失
whatif-lose-any-node = ノード{ $count }台のうち任意の1台の喪失
whatif-lose-zone = ゾーン`{ $zone }`の喪失
whatif-lose-any-zone = ゾーン{ $count }個のうち任意の1つの喪失
whatif-lose-group = `{ $label }={ $value }`のノードの喪失
whatif-lose-any-group = `{ $label }`別のグループ{ $count }個のうち任意の1つの喪失
whatif-drain-node = ノード`{ $node }`のdrain
whatif-drain-any-node = ノード{ $count }台のうち任意の1台のdrain
whatif-upgrade = 全ノードを1台ずつアップグレード
whatif-degraded = 縮退
whatif-degraded-hint = 一部のレプリカは残り、すべて復帰します。
whatif-outage = 停止
whatif-outage-hint = 一時的にReadyなレプリカがなくなりますが、すべて復帰します。
whatif-blocks = drain阻害
whatif-blocks-hint = drainを妨げます。
whatif-stuck = 復帰せず
whatif-stuck-hint = 復帰しないレプリカがあります。
whatif-down-for = { $time }の間停止
whatif-lowest-ready = { $before }個中{ $lowest }個Ready
whatif-cell = { $verdict }、{ $figure }: { $workload }。{ $fault }
whatif-explain = 原因と修正案
whatif-explain-cell = 原因と修正案: { $workload }。{ $fault }
whatif-detail = { $fault }: `{ $workload }`
whatif-no-fix = 障害を再度試して有効だった修正案はありませんでした。
whatif-fixed-untouched = この変更を加えて試すと、ワークロードはPodを失いません。
whatif-fixed-degraded = この変更を加えて試すと、一部のレプリカは残り、すべて復帰します。
whatif-fixed-outage = この変更を加えて試しても、ワークロードは一時的に停止しますが、レプリカはすべて復帰します。
whatif-make-fix = この変更を行う
whatif-work-title = 障害想定: { $fault }
whatif-is-open = { $fault }: これはコピーです。元のシナリオは変更されていません。
whatif-return = 障害想定に戻る
workload-well = { $count ->
    [1] `{ $subject }`の1個のレプリカはReadyです。
   *[other] `{ $subject }`のレプリカは{ $count }個すべてReadyです。
}
workload-short = `{ $subject }`のレプリカは{ $wanted }個中{ $ready }個がReadyです。{ $pods }
workload-filling = `{ $subject }`のレプリカは{ $wanted }個中{ $ready }個がReadyで、コントローラーが残りを作成中です。
workload-scaled-to-zero = `{ $subject }`はレプリカ0個にスケールされているため、Podを作成しません。
workload-deleted = `{ $subject }`は削除中で、ファイナライザーが削除されるまで残ります: { $finalizers }。
workload-custom-without-pods = `{ $subject }`は、自身のPodを持たないカスタムリソースです。
workload-pods-in-status = { $count ->
    [1] Pod `{ $pod }`は`{ $status }`です。
   *[other] { $count }個のPodが動いていません。たとえば`{ $pod }`は`{ $status }`です。
}
workload-pods-unready = { $count ->
    [1] Pod `{ $pod }`は動いていますが、Readyではありません。
   *[other] `{ $pod }`など{ $count }個のPodは動いていますが、Readyではありません。
}
workload-pods-starting = { $count ->
    [1] Pod `{ $pod }`は起動中です。
   *[other] `{ $pod }`など{ $count }個のPodが起動中です。
}
workload-pods-lingering = { $count ->
    [1] Pod `{ $pod }`は`Terminating`のまま止まっています。
   *[other] `{ $pod }`など{ $count }個のPodが`Terminating`のまま止まっています。
}
workload-pods-stranded = { $count ->
    [1] Pod `{ $pod }`は失われたノードにあり、サービスを提供していません。
   *[other] `{ $pod }`など{ $count }個のPodは失われたノードにあり、サービスを提供していません。
}
workload-pods-doomed = { $count ->
    [1] Pod `{ $pod }`はまもなく退避されます。
   *[other] `{ $pod }`など{ $count }個のPodがまもなく退避されます。
}
workload-pods-refused = APIサーバーが作成を拒否するため、{ $count }個のPodが存在しません。
workload-pods-churn = Podが追い出されては作り直されるループになっています。
workload-objection-of = `{ $node }`には配置できません。{ $reason }
workload-scheduler-says = スケジューラーのメッセージ: { $answer }
workload-pod-collected = Podガベージコレクターが80秒以内に`{ $pod }`を削除し、その後置き換えられるようになります。
workload-pod-never-evicted = `{ $pod }`は到達不能なノードを無期限に許容するため、退避も置き換えもされません。
workload-pod-evicted-later = `{ $pod }`は早ければ{ $time }に退避されます。ノードには{ $tainted }以降にtaintが付き、Podはそれを{ $seconds }秒間許容します。
workload-pod-eviction-due = `{ $pod }`は{ $time }に退避されます。
workload-pod-awaits-taint = `{ $pod }`の退避のカウントダウンは、ノードに`NoExecute`のtaintが付いてから始まります。
workload-failed-pods-remain = 失敗したPodが{ $count }個、一覧に残っています。リソースは占有せず、削除されるまで残ります。
workload-loop-timed = Podは`{ $node }`の`{ $taint }`を{ $seconds }秒間しか許容せず、これまでに{ $count }個が退避されました。
workload-loop-untolerated = Podは`{ $node }`の`{ $taint }`を許容せず、{ $count }個が配置直後に退避されました。
workload-loop-returns = スケジューラーは`tolerationSeconds`を読まないため、代わりのPodを毎回そのノードに戻すことがあります。
workload-loop-node-name = テンプレートで`nodeName`が設定されているため、代わりのPodは毎回スケジューラーを経由せず`{ $node }`に戻ります。
workload-loop-refused = kubeletはこれまでに{ $count }個のPodを失敗させました。
workload-on-one-node = { $count ->
    [1] 唯一のPodは`{ $node }`にあります。
   *[other] { $count }個のPodはすべて`{ $node }`にあります。
}
workload-on-nodes = Podは{ $count }台のノードにあります: { $nodes }。
workload-in-zones = ゾーン別では{ $zones }です。
workload-never-rebalanced = { $nodes }に空きがありますが、Kubernetesは実行中のPodを再配置しません。そこに入れるのは、`kubectl rollout restart`の後などに作られる新しいPodだけです。
workload-never-rebalanced-zone = すべてゾーン`{ $zone }`にあります。別のゾーンの{ $nodes }に空きがありますが、Kubernetesは実行中のPodを再配置しません。
workload-fits-nowhere-else = ほかに受け入れられるノードはありません。最も条件に近いのは`{ $node }`です。{ $reason }

shell-sleeping = { $time } まで sleep しています。
shell-private-variable = シェル変数 `{ $name }`
tab-opened = `{ $file }` をエディターで開きました。このファイルを指定したコマンドは、そこに入力した内容を読みます。
tab-copy-from-address = このページは何もダウンロードしません。次のアドレスを開いてテキストをコピーし、下に貼り付けてください:
tab-awaits-text = 空の `{ $file }` をエディターで開きました。アドレスのテキストをそこに貼り付けてから、もう一度コマンドを実行してください。

drawing-open = 図を作る
drawing-title = 図
drawing-purpose = README、記事、スライドの中で再生される 1 つの SVG ファイルです。
drawing-from = 開始時刻
drawing-to = 終了時刻
drawing-nodes = このノードのみ
drawing-namespaces = この namespace のみ
drawing-still = アニメーションなし
drawing-download = 図をダウンロード
drawing-not-a-time = `{ $text }` は時刻ではありません。`90`、`1m30s`、`1:30` のように書いてください。
drawing-backwards = 開始時刻が終了時刻より後です。
drawing-empty = 描くノードも Pod もありません。
drawing-unknown-node = ノード `{ $node }` はありません。名前か、`disk=ssd` のようなラベルを指定してください。
drawing-unknown-namespace = namespace `{ $namespace }` はありません。
drawing-after-end = シナリオは開始時刻より前の { $end } に終わります。その後を描くには終了時刻を指定してください。
drawing-too-large = クラスターが大きすぎて描けません（ノード: { $nodes }、Pod: { $pods }）。図に入るのはノード { $most_nodes } 個、Pod { $most_pods } 個までです。名前か `disk=ssd` のようなラベルでノードを選ぶか、namespace を選んでください。
drawing-too-busy = { $time } までに起きることが多すぎて、1 つの図に収まりません。もっと短い範囲を選んでください。
drawing-failure = { $line } 行目のコマンドは失敗し、図にもそれが表示されます。
drawing-stuck = 終わらないコマンドがあるため、図はその待機中に終わります。

figure-title = { $from }から{ $to }までのKubernetesクラスター
figure-title-still = { $time }時点のKubernetesクラスター
figure-zone = ゾーン { $zone }
figure-silent = 応答なし
figure-absent = 存在しないノード
figure-evicted = taint `{ $taint }`が{ $pods }を退避させます。
figure-preempted = `{ $by }`が{ $pods }をプリエンプトします。
figure-failed = コマンドは終了コード{ $code }で失敗しました。
figure-command = { $time }に次のコマンドが実行されます: `{ $command }`。
figure-at = { $time }: { $sentence }
figure-state = { $time }時点のクラスターです。
figure-node = ノード`{ $node }`があります。
figure-badge = `{ $node }`には`{ $badge }`が付いています。
figure-pod = `{ $pod }`は`{ $node }`にあります({ $status })。
figure-pod-waits = `{ $pod }`にはノードがありません({ $status })。
