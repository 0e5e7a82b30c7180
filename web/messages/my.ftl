### Model-translated and not reviewed. The English, with comments, is in messages/en.

language-name = မြန်မာ
language-menu = ဘာသာစကား (Language)…
language-title = ဘာသာစကား
language-label = Model ဖြင့် ဘာသာပြန်ထားသည်
language-note = schedlab နှင့်အတူ ပါလာသော ဘာသာပြန်များကို model ဖြင့် ပြန်ဆိုထားပြီး စိစစ်ထားခြင်း မရှိပါ။ ပြင်ဆင်ချက်ကို ဤ site ကို host လုပ်သူထံ သို့မဟုတ် schedlab source ရှိ `web/messages` သို့ ပြောင်းလဲမှုအဖြစ် ပေးပို့ပါ။
language-unavailable = ထိုဘာသာစကားကို download လုပ်၍ မရပါ။ ချိတ်ဆက်မှုကို စစ်ဆေးပြီး ထပ်စမ်းပါ။
author-no-such-section = ဘာသာပြန်ရန် "{ $title }" အမည်ရှိ section မရှိပါ
embed-loop = ထပ်ခါ ဖွင့်
embed-compact = ကျစ်လျစ်

advice-untried = ပြင်ဆင်နည်းကို စမ်းသပ်ပြီးမှသာ အကြံပြုပြီး ဤနေရာတွင် စမ်းသပ်ရန် အချိန်ကြာလွန်းသည်။
advice-pods-stay-pending = pod အသစ်များ Pending ဖြစ်နေမည်။
advice-daemon-has-no-pods = DaemonSet သည် pod တစ်ခုမျှ စတင်မည် မဟုတ်ပါ။
advice-replica-needs-domain = { $domain ->
    [node] replica တစ်ခုစီအတွက် သီးသန့် node တစ်ခု လိုအပ်သည်။
    [zone] replica တစ်ခုစီအတွက် သီးသန့် zone တစ်ခု လိုအပ်သည်။
   *[other] replica တစ်ခုစီအတွက် သီးသန့် `{ $key }` domain တစ်ခု လိုအပ်သည်။
}
advice-usable-domains = { $domain ->
    [node] pod များသည် node { $count } ခုကိုသာ သုံးနိုင်သည်။
    [zone] pod များသည် zone { $count } ခုကိုသာ သုံးနိုင်သည်။
   *[other] pod များသည် ထိုသို့သော domain { $count } ခုကိုသာ သုံးနိုင်သည်။
}
advice-some-stay-pending = { $total ->
    [1] pod သည် Pending ဖြစ်နေမည်။
   *[other] pod { $total } ခုအနက် { $count } ခု Pending ဖြစ်နေမည်။
}
advice-fix-both = { $first }။ { $second }
advice-fix-make-way = pod အဟောင်းများ နေရာဖယ်ပေးစေရန် `maxUnavailable: { $count }` သတ်မှတ်ပါ
advice-fix-after-apply = apply လုပ်ပြီးနောက် `{ $command }` ကို run ပါ
advice-fix-change-to = `{ $value }` သို့ ပြောင်းပါ
advice-fix-tolerate = { $taints } ကို tolerate လုပ်ပါ
advice-fix-replicas = replica { $count } ခု run ပါ
advice-near-miss-title = toleration ကိုက်ညီလုနီးပါးသာ ဖြစ်သည်
advice-near-miss = ဤအရာသည် taint `{ $taint }` နှင့် မကိုက်ညီပါ။
advice-near-miss-key = toleration ၏ key မှာ `{ $key }` ဖြစ်ပြီး စာလုံးအကြီးအသေး တူရန် လိုသည်။
advice-near-miss-no-value = `value` ရော `operator: Exists` ပါ မရှိသဖြင့် တန်ဖိုးအလွတ်နှင့်သာ ကိုက်ညီသည်။
advice-near-miss-value-case = toleration ၏ တန်ဖိုးမှာ `{ $value }` ဖြစ်ပြီး စာလုံးအကြီးအသေး တူရန် လိုသည်။
advice-near-miss-value = toleration ၏ တန်ဖိုးမှာ `{ $value }` ဖြစ်သည်။
advice-near-miss-effect = ၎င်းသည် effect `{ $effect }` အတွက်သာ အကျုံးဝင်သည်။
advice-near-miss-no-number = `{ $operator }` သည် ရှေ့တွင် သုညမပါသော ကိန်းပြည့်နှင့်သာ ကိုက်ညီပြီး taint ၏ တန်ဖိုးမှာ ထိုသို့ မဟုတ်ပါ။
advice-near-miss-equal = { $operator ->
    [Gt] `Gt` အတွက် taint ၏ တန်ဖိုးသည် { $bound } ထက် ကြီးရမည်ဖြစ်ပြီး ညီ၍ မရပါ။
   *[Lt] `Lt` အတွက် taint ၏ တန်ဖိုးသည် { $bound } ထက် ငယ်ရမည်ဖြစ်ပြီး ညီ၍ မရပါ။
}
advice-near-miss-reversed = { $operator ->
    [Gt] `Gt` အတွက် taint ၏ တန်ဖိုးသည် { $bound } ထက် ကြီးရမည်ဖြစ်၍ ပြောင်းပြန် ရေးမိခြင်း ဖြစ်နိုင်သည်။
   *[Lt] `Lt` အတွက် taint ၏ တန်ဖိုးသည် { $bound } ထက် ငယ်ရမည်ဖြစ်၍ ပြောင်းပြန် ရေးမိခြင်း ဖြစ်နိုင်သည်။
}
advice-near-miss-outcome = { $effect ->
    [PreferNoSchedule] scheduler သည် { $nodes } ကို ဆက်ရှောင်နေမည်။
    [NoExecute] pod ကို { $nodes } တွင် နေရာချမည် မဟုတ်သကဲ့သို့ ထိုနေရာတွင် ဆက် run ခွင့်လည်း ပြုမည် မဟုတ်ပါ။
   *[NoSchedule] pod ကို { $nodes } တွင် နေရာချမည် မဟုတ်ပါ။
}
advice-near-miss-fatal = သင့်တော်သော အခြား node မရှိသဖြင့် Pending ဖြစ်နေမည်။
advice-near-miss-fix = `{ $taint }` နှင့် ကိုက်ညီစေပါ
advice-shadowed-title = ဖုံးကွယ်ခံရသော toleration
advice-shadowed = toleration အမှတ် { $number } သည် တူညီသော `NoExecute` taint များနှင့် ကိုက်ညီပြီး ပထမဆုံး ကိုက်ညီသည့်အရာက အချိန်ကို သတ်မှတ်သည်။
advice-shadowed-other-time = pod သည် ၎င်းတို့ကို { $meant } စက္ကန့် မဟုတ်ဘဲ { $actual } စက္ကန့် tolerate လုပ်ပြီးနောက် evict ခံရမည်။
advice-shadowed-timed = pod သည် ၎င်းတို့ကို အမြဲတမ်း မဟုတ်ဘဲ { $actual } စက္ကန့်သာ tolerate လုပ်ပြီးနောက် evict ခံရမည်။
advice-shadowed-for-ever = pod သည် ၎င်းတို့ကို { $meant } စက္ကန့် မဟုတ်ဘဲ အမြဲတမ်း tolerate လုပ်မည်ဖြစ်၍ မည်သည့်အခါမျှ evict ခံရမည် မဟုတ်ပါ။
advice-shadowed-fix-remove = toleration အမှတ် { $number } ကို ဖယ်ပါ
advice-shadowed-fix-move = toleration အမှတ် { $number } ၏ ရှေ့သို့ ရွှေ့ပါ
advice-everything-title = အားလုံးကို tolerate လုပ်သည်
advice-everything = key မပါသဖြင့် cordon အပါအဝင် taint တိုင်းနှင့် ကိုက်ညီသည်။ pod သည် drain လုပ်ထားသော node သို့ ချက်ချင်း ပြန်ရောက်နိုင်ပြီး ပျက်နေသော node မှလည်း မည်သည့်အခါမျှ evict ခံရမည် မဟုတ်ပါ။
advice-everything-no-schedule = key မပါသဖြင့် cordon အပါအဝင် `NoSchedule` taint တိုင်းနှင့် ကိုက်ညီသည်။ pod သည် drain လုပ်ထားသော node သို့ ချက်ချင်း ပြန်ရောက်နိုင်သည်။
advice-everything-no-execute = key မပါသဖြင့် `unreachable` အပါအဝင် `NoExecute` taint တိုင်းနှင့် ကိုက်ညီသည်။ pod သည် ပျက်နေသော node မှ မည်သည့်အခါမျှ evict ခံရမည် မဟုတ်ပါ။
advice-everything-name-them = tolerate လုပ်သင့်သော taint များကို အမည်ဖြင့် ဖော်ပြပါ။
advice-everything-fix-narrow = `{ $key }` ကိုသာ tolerate လုပ်ပါ
advice-everything-fix-remove = toleration ကို ဖယ်ပါ
advice-loop-title = evict သံသရာ
advice-loop-node-name = `nodeName` က အစားထိုး pod တိုင်းကို `{ $node }` သို့ ပို့ပြီး ထိုနေရာတွင် `{ $taint }` က ချက်ချင်း evict လုပ်သည်။
advice-loop = { $seconds ->
    [0] ဤ toleration က အစားထိုး pod ကိုလည်း { $nodes } ပေါ် ရောက်ခွင့်ပြုပြီး ထိုနေရာတွင် ချက်ချင်း ထပ်မံ evict ခံရမည်။
   *[other] ဤ toleration က အစားထိုး pod ကိုလည်း { $nodes } ပေါ် ရောက်ခွင့်ပြုပြီး ထိုနေရာတွင် { $seconds } စက္ကန့်အကြာ၌ ထပ်မံ evict ခံရမည်။
}
advice-loop-fix-fence = { $nodes } တွင် `{ $taint }` ထည့်ပါ
advice-loop-fix-stay = အမြဲတမ်း tolerate လုပ်ပါ
advice-permitted-title = ခွင့်ပြုရုံသာ၊ မဆွဲဆောင်ပါ
advice-permitted = ဤအရာက pod ကို { $nodes } ပေါ် ရောက်ခွင့်ပြုသော်လည်း ထိုနေရာသို့ မဆွဲဆောင်ပါ။ { $others } ပေါ်သို့လည်း ရောက်နိုင်သည်။ ထိုနေရာတွင်သာ ရှိသင့်ပါက `nodeSelector` ထည့်ပါ။
advice-permitted-no-label = { $count ->
    [1] ထို node ကို ခွဲခြားပေးသော label မရှိသေးသဖြင့် `{ $label }` ကဲ့သို့ label တစ်ခု အရင်တပ်ပါ။
   *[other] ထို node များကို ခွဲခြားပေးသော label မရှိသေးသဖြင့် `{ $label }` ကဲ့သို့ label တစ်ခု အရင်တပ်ပါ။
}
advice-permitted-fix-select = `{ $label }` ကို ရွေးပါ
advice-permitted-fix-label = { $nodes } ကို label `{ $label }` တပ်ပါ
advice-tainted-title = ရွေးထားသော node များတွင် taint ရှိသည်
advice-tainted = { $count ->
    [1] ဤအရာသည် { $nodes } ကိုသာ ရွေးပြီး ၎င်း၏ taint `{ $taint }` ကို tolerate မလုပ်ထားပါ။
   *[other] ဤအရာသည် { $nodes } ကိုသာ ရွေးပြီး တစ်ခုစီတွင် `{ $taint }` ကဲ့သို့ tolerate မလုပ်ထားသော taint ရှိသည်။
}
advice-master-title = control-plane key အဟောင်း
advice-master = Kubernetes 1.25 မှစ၍ control-plane node များ၏ taint မှာ `…/master` မဟုတ်ဘဲ `{ $key }` ဖြစ်သည်။ ဤ toleration ဖြင့် pod သည် ၎င်းတို့ပေါ် ရောက်နိုင်မည် မဟုတ်ပါ။
advice-no-node-title = မည်သည့် node ကိုမျှ မရွေးမိပါ
advice-no-node-label = မည်သည့် node တွင်မျှ label `{ $label }` မရှိပါ။
advice-no-node-relabel = node တစ်ခုကို label တပ်ပါ၊ သို့မဟုတ် ဤအရာကို ပြောင်းပါ။
advice-no-node = ဤအချက်အားလုံးနှင့် ကိုက်ညီသော node မရှိပါ။
advice-no-node-closest = အနီးစပ်ဆုံးမှာ `{ $node }` ဖြစ်သည်။
advice-not-in-title = NotIn term များ အချင်းချင်း ပျက်ပြယ်သည်
advice-not-in = term များသည် ရွေးစရာများဖြစ်ပြီး node သည် တစ်ခုနှင့် ကိုက်ညီရုံသာ လိုသည်။ `{ $label }` ရှိသော node သည် တစ်ခုနှင့် မကိုက်ညီသော်လည်း အခြားတစ်ခုနှင့် ကိုက်ညီသဖြင့် pod များ ထိုနေရာသို့ ရောက်နိုင်သေးသည်။ တန်ဖိုးများကို `NotIn` တစ်ခုတည်းတွင် ထည့်ပါ။
advice-not-in-fix = term များကို ပေါင်းပါ
advice-affinity-title = အနီးကပ်နေရမည့် pod မရှိပါ
advice-affinity-no-pod = namespace `{ $namespace }` တွင် `{ $selector }` နှင့် ကိုက်ညီသော pod မရှိပါ။ ထိုသို့သော pod တစ်ခု run သည်အထိ pod အသစ်များ Pending ဖြစ်နေမည်။
advice-affinity-no-pod-elsewhere = ဖော်ပြထားသော namespace များတွင် `{ $selector }` နှင့် ကိုက်ညီသော pod မရှိပါ။ ထိုသို့သော pod တစ်ခု run သည်အထိ pod အသစ်များ Pending ဖြစ်နေမည်။
advice-affinity-split = pod တစ်ခုတည်းက မဖြစ်မနေ term အားလုံးနှင့် ကိုက်ညီရမည်ဖြစ်သော်လည်း { $selectors } အားလုံး ရှိသော pod မရှိပါ။ ထို pod များ node တစ်ခုတည်းပေါ်တွင် ရှိနေလျှင်ပင် pod အသစ်များ Pending ဖြစ်နေမည်။
advice-affinity-fix = term များကို တစ်ခုချင်း တိုက်စစ်စေရန် ဦးစားပေးချက်အဖြစ် ပြောင်းပါ
advice-caps-title = anti-affinity က replica အရေအတွက်ကို ကန့်သတ်သည်
advice-caps-fix = anti-affinity ကို ဦးစားပေးချက်အဖြစ် ပြောင်းပါ
advice-deadlock-title = rollout ရှေ့မဆက်နိုင်ဘဲ ပိတ်မိမည်
advice-deadlock-anti-affinity = { $domain ->
    [node] anti-affinity ကြောင့် replica တစ်ခုစီက node တစ်ခုကို သီးသန့် ယူသည်။
    [zone] anti-affinity ကြောင့် replica တစ်ခုစီက zone တစ်ခုကို သီးသန့် ယူသည်။
   *[other] anti-affinity ကြောင့် replica တစ်ခုစီက `{ $key }` domain တစ်ခုကို သီးသန့် ယူသည်။
}
advice-deadlock-port = host port { $port } ကြောင့် replica တစ်ခုစီက node တစ်ခုကို သီးသန့် ယူသည်။
advice-deadlock-zero = update လုပ်သည့်အခါ pod အသစ် Pending ဖြစ်နေမည်ဖြစ်ပြီး `maxUnavailable` မှာ 0 ဖြစ်သောကြောင့် မည်သည့် pod အဟောင်းမျှ နေရာဖယ်ပေးမည် မဟုတ်ပါ။
advice-deadlock-rounded = update လုပ်သည့်အခါ pod အသစ် Pending ဖြစ်နေမည်ဖြစ်ပြီး `maxUnavailable` ({ $replicas } ၏ { $percentage }) ကို အောက်ကိန်းပြည့်ယူလျှင် 0 ဖြစ်သောကြောင့် မည်သည့် pod အဟောင်းမျှ နေရာဖယ်ပေးမည် မဟုတ်ပါ။
advice-deadlock-fix = `maxUnavailable: 1` သတ်မှတ်ပါ
advice-topology-title = မသိသော topology key
advice-topology-blocks = မည်သည့် node တွင်မျှ label `{ $key }` မရှိသဖြင့် pod အသစ်များ Pending ဖြစ်နေမည်။
advice-topology-soft-spread = မည်သည့် node တွင်မျှ label `{ $key }` မရှိသဖြင့် pod ၏ မည်သည့် `ScheduleAnyway` ကန့်သတ်ချက်မျှ သက်ရောက်မည် မဟုတ်ပါ။
advice-topology-anti-affinity = မည်သည့် node တွင်မျှ label `{ $key }` မရှိသဖြင့် ဤ term သည် pod များကို ခွဲထားပေးမည် မဟုတ်ပါ။
advice-topology-preference = မည်သည့် node တွင်မျှ label `{ $key }` မရှိသဖြင့် ဤဦးစားပေးချက် သက်ရောက်မည် မဟုတ်ပါ။
advice-topology-relabel = node များကို label တပ်ပါ၊ သို့မဟုတ် ၎င်းတို့တွင် ရှိသော key ကို သုံးပါ။
advice-spread-title = ဖြန့်ခွဲမှုက မည်သည့် pod ကိုမျှ မရေတွက်ပါ
advice-spread-no-selector = `labelSelector` မပါသဖြင့် မည်သည့် pod ကိုမျှ မရေတွက်ပါ။
advice-spread-empty-selector = `labelSelector` အလွတ်သည် မည်သည့် pod ကိုမျှ မရေတွက်ပါ။
advice-spread-no-match = ဤ pod အပါအဝင် မည်သည့် pod မျှ `{ $selector }` နှင့် မကိုက်ညီပါ။
advice-spread-outcome = { $domain ->
    [node] ကန့်သတ်ချက်က ဖြန့်ခွဲပေးမည် မဟုတ်သဖြင့် pod အားလုံး node တစ်ခုတည်းပေါ် ရောက်နိုင်သည်။
    [zone] ကန့်သတ်ချက်က ဖြန့်ခွဲပေးမည် မဟုတ်သဖြင့် pod အားလုံး zone တစ်ခုတည်းသို့ ရောက်နိုင်သည်။
   *[other] ကန့်သတ်ချက်က ဖြန့်ခွဲပေးမည် မဟုတ်သဖြင့် pod အားလုံး `{ $key }` domain တစ်ခုတည်းသို့ ရောက်နိုင်သည်။
}
advice-spread-fix = `{ $labels }` ရှိသော pod များကို ရေတွက်ပါ
advice-unusable-title = ဖြန့်ခွဲမှုက သုံးမရသော node ကို ရေတွက်သည်
advice-unusable-not-selected = `{ $node }` ကို ရွေးမထားပါ။
advice-unusable-tainted = `{ $node }` တွင် taint `{ $taint }` ရှိသည်။
advice-unusable-out-of-reach = `{ $node }` မှ pod များ၏ volume များကို လှမ်းမမီပါ။
advice-unusable-too-small = `{ $node }` သည် သေးလွန်းသည်။
advice-unusable-counts = { $domain ->
    [node] သို့သော် ၎င်းကို pod { $count } ခုရှိသော node အဖြစ် ရေတွက်သည်။
    [zone] သို့သော် ၎င်းကို pod { $count } ခုရှိသော zone အဖြစ် ရေတွက်သည်။
   *[other] သို့သော် ၎င်းကို pod { $count } ခုရှိသော `{ $key }` domain အဖြစ် ရေတွက်သည်။
}
advice-unusable-cap = { $domain ->
    [node] ထို့ကြောင့် `maxSkew` က သုံးနိုင်သော node တစ်ခုစီကို pod { $most } ခုအထိသာ ခွင့်ပြုသည်။
    [zone] ထို့ကြောင့် `maxSkew` က သုံးနိုင်သော zone တစ်ခုစီကို pod { $most } ခုအထိသာ ခွင့်ပြုသည်။
   *[other] ထို့ကြောင့် `maxSkew` က သုံးနိုင်သော domain တစ်ခုစီကို pod { $most } ခုအထိသာ ခွင့်ပြုသည်။
}
advice-unusable-pending = replica { $replicas } ခုအနက် { $room } ခုကိုသာ ထိုနေရာတွင် နေရာချနိုင်ပြီး ကျန်သည်တို့ Pending ဖြစ်နေမည်။
advice-unusable-not-yet = pod { $count } ခုထက် ကျော်လျှင် အသစ်များ Pending ဖြစ်နေမည်။
advice-unusable-fix = `{ $field }: Honor` သတ်မှတ်ပါ
advice-planned-title = ဤ affinity အမျိုးအစား မရှိပါ
advice-planned = `…RequiredDuringExecution` ကို စီစဉ်ခဲ့သော်လည်း အကောင်အထည် မဖော်ခဲ့သဖြင့် kubectl က ဤ manifest ကို ငြင်းပယ်မည်။ affinity ကို pod နေရာချချိန်တွင်သာ စစ်ဆေးသည်။ run နေသော pod များကို evict လုပ်ရန် `NoExecute` taint ကို သုံးပါ။
advice-fit-title = မည်သည့် node တွင်မျှ မဆံ့ပါ
advice-fit-too-large = { $all ->
    [yes] pod တစ်ခုက { $amount } တောင်းဆိုသော်လည်း အကြီးဆုံး node တွင် { $most } သာ ရှိသည်။ ၎င်းသည် Pending ဖြစ်နေမည်။
   *[no] pod တစ်ခုက { $amount } တောင်းဆိုသော်လည်း ၎င်းသုံးနိုင်သော အကြီးဆုံး node တွင် { $most } သာ ရှိသည်။ ၎င်းသည် Pending ဖြစ်နေမည်။
}
advice-fit-none = { $all ->
    [yes] pod တစ်ခုက { $amount } တောင်းဆိုသော်လည်း မည်သည့် node တွင်မျှ လုံးဝ မရှိပါ။ ၎င်းသည် Pending ဖြစ်နေမည်။
   *[no] pod တစ်ခုက { $amount } တောင်းဆိုသော်လည်း ၎င်းသုံးနိုင်သော မည်သည့် node တွင်မျှ လုံးဝ မရှိပါ။ ၎င်းသည် Pending ဖြစ်နေမည်။
}
advice-fit-together = { $all ->
    [yes] pod တစ်ခုက { $amount } တောင်းဆိုသော်လည်း ထိုပမာဏနှင့် ကျန် request များကို တစ်ပြိုင်နက် ပေးနိုင်သော node မရှိပါ။ ၎င်းသည် Pending ဖြစ်နေမည်။
   *[no] pod တစ်ခုက { $amount } တောင်းဆိုသော်လည်း ၎င်းသုံးနိုင်သော node များထဲတွင် ထိုပမာဏနှင့် ကျန် request များကို တစ်ပြိုင်နက် ပေးနိုင်သော node မရှိပါ။ ၎င်းသည် Pending ဖြစ်နေမည်။
}
advice-fit-fenced = `{ $node }` တွင် လုံလောက်သော်လည်း ၎င်း၏ taint `{ $taint }` ကို tolerate မလုပ်ထားပါ။
advice-port-title = host port ထပ်နေသည်
advice-port = node တစ်ခုတွင် host port { $port }/{ $protocol } တစ်ခုသာ ရှိသည်။
advice-port-rival = `{ $rival }` ကလည်း ၎င်းကို ယူသဖြင့် node { $count } ခု ကျန်သည်။
advice-daemon-title = daemon pod အတွက် နေရာမရှိပါ
advice-daemon = { $nodes } တွင် အခြား pod များ ပြည့်နေပြီး DaemonSet ၏ pod အတွက် node ပေါ်တွင် နေရာ သီးသန့်ချန်မထားပါ။ ထို pod များထဲမှ တစ်ခု ထွက်သွားသည်အထိ Pending ဖြစ်နေမည်။ priority ပိုမြင့်ပါက တစ်ခုကို preempt လုပ်မည် ဖြစ်သည်။
advice-daemon-fix = `priorityClassName: { $class }` သတ်မှတ်ပါ
advice-stuck-title = StatefulSet ရှေ့မဆက်နိုင်ပါ
advice-stuck = `{ $pod }` သည် template အဟောင်းဖြင့် Pending ဖြစ်နေသည်။ အစဉ်လိုက် StatefulSet သည် ၎င်း အဆင်သင့်ဖြစ်မှသာ update လုပ်သဖြင့် ၎င်းကို မဖျက်မချင်း template အသစ် ရမည် မဟုတ်ပါ။
advice-stuck-fix = `{ $pod }` ကို ဖျက်ပါ
advice-immediate-title = volume ကို pod ထက် အရင် နေရာချသည်
advice-immediate-stranded = class `{ $class }` သည် `Immediate` ဖြင့် bind လုပ်သဖြင့် claim `{ $claim }` သည် pod များ သုံးနိုင်သော node မရှိသည့် { $place } တွင် volume ရခဲ့သည်။ volume ကို ရွှေ့၍ မရပါ။ claim ကို `WaitForFirstConsumer` class ဖြင့် ပြန်ဖန်တီးပါ။
advice-immediate = class `{ $class }` သည် `Immediate` ဖြင့် bind လုပ်သဖြင့် `{ $claim }` အတွက် volume အသစ်ကို pod နေရာမချမီ ဖန်တီးသည်။
advice-immediate-anywhere = { $domain ->
    [node] node { $count } ခုအနက် မည်သည့် node တွင်မဆို ဖန်တီးနိုင်သည်။
    [zone] zone { $count } ခုအနက် မည်သည့် zone တွင်မဆို ဖန်တီးနိုင်သည်။
   *[other] `{ $key }` domain { $count } ခုအနက် မည်သည့် domain တွင်မဆို ဖန်တီးနိုင်သည်။
}
advice-immediate-outcome = pod သည် ၎င်းရှိရာသို့ လိုက်ရမည်ဖြစ်ပြီး မလိုက်နိုင်ပါက Pending ဖြစ်နေသည်။ `WaitForFirstConsumer` class ကို သုံးပါ။
advice-immediate-fix-wait = `{ $class }` ကို `WaitForFirstConsumer` သို့ ပြောင်းပါ
advice-immediate-fix-other = class `{ $class }` ကို သုံးပါ
advice-volume-title = rollout သည် မိမိ volume ကို စောင့်နေမည်
advice-volume-one-pod = claim `{ $claim }` သည် `ReadWriteOncePod` ဖြစ်သည်။ update လုပ်သည့်အခါ pod အသစ် Pending ဖြစ်နေမည်ဖြစ်ပြီး pod အဟောင်းက အသစ် အဆင်သင့်ဖြစ်သည်အထိ volume ကို ကိုင်ထားသည်။
advice-volume-one-node = claim `{ $claim }` သည် `ReadWriteOnce` ဖြစ်သည်။ update လုပ်သည့်အခါ အခြား node ပေါ်ရှိ pod အသစ်သည် Multi-Attach အမှားဖြင့် `ContainerCreating` ဖြစ်နေမည်ဖြစ်ပြီး pod အဟောင်းက အသစ် အဆင်သင့်ဖြစ်သည်အထိ volume ကို ကိုင်ထားသည်။
advice-volume-fix = `Recreate` strategy ကို သုံးပါ
advice-blocks-title = budget က evict လုပ်ခွင့် မပြုပါ
advice-blocks-none-unavailable = မည်သည့် pod မျှ မည်သည့်အခါမျှ အသုံးမပြုနိုင် မဖြစ်ရပါ။
advice-blocks-all-available = pod တိုင်း အမြဲ အသုံးပြုနိုင်ရမည်။
advice-blocks-no-controller = ဤအရာကို pod များ၏ controller ရှိ `replicas` မှ တွက်သော်လည်း ၎င်းတို့တွင် controller မရှိပါ။
advice-blocks-needs = အသုံးပြုနိုင်သော pod { $count } ခု လိုအပ်သည်။
advice-blocks-rounded = { $percentage } ကို အထက်ကိန်းပြည့်ယူလျှင် pod { $count } ခု ဖြစ်သည်။
advice-blocks-pods = { $count } ခုသာ ရှိသည်။
advice-blocks-outcome = evict လုပ်မှုတိုင်း ငြင်းပယ်ခံရမည်ဖြစ်၍ drain မပြီးဘဲ တန့်နေမည်။
advice-blocks-fix-allow = pod တစ်ခု အသုံးမပြုနိုင်ခြင်းကို ခွင့်ပြုပါ
advice-blocks-fix-need = pod { $count } ခုသာ လိုအပ်စေပါ
advice-idle-title = budget က မည်သည့်အရာကိုမျှ မကာကွယ်ပါ
advice-idle-no-selector = `selector` မပါသော budget သည် မည်သည့် pod ကိုမျှ မရွေးသဖြင့် ဤ budget က drain ကို မည်သည့်အခါမျှ တားမည် မဟုတ်ပါ။
advice-idle-no-pods = namespace `{ $namespace }` တွင် pod မရှိသဖြင့် ဤ budget က drain ကို မည်သည့်အခါမျှ တားမည် မဟုတ်ပါ။
advice-idle-no-match = namespace `{ $namespace }` တွင် `{ $selector }` နှင့် ကိုက်ညီသော pod မရှိသဖြင့် ဤ budget က drain ကို မည်သည့်အခါမျှ တားမည် မဟုတ်ပါ။
advice-idle-elsewhere = `{ $workload }` သည် ကိုက်ညီသော်လည်း `{ $namespace }` တွင် ရှိသည်။
advice-idle-fix = `{ $workload }` ၏ pod များကို ရွေးပါ
advice-unscaled-title = budget က scale မရှိသော pod များကို ရွေးသည်
advice-unscaled-job = ဤအရာသည် တွက်ရန် `replicas` မရှိသော `{ $workload }` ၏ pod များကို ရွေးသည်။ ပြီးဆုံးပြီးသော pod ပင်ဖြစ်စေ ၎င်းတို့ထဲမှ တစ်ခု ရှိနေသရွေ့ budget က evict လုပ်ခွင့် ပြုမည် မဟုတ်ဘဲ ဤ budget အောက်ရှိ pod ရှိသော မည်သည့် node ၏ drain မဆို တန့်နေမည်။
advice-unscaled-daemon = ဤအရာသည် တွက်ရန် `replicas` မရှိသော `{ $workload }` ၏ pod များကို ရွေးသည်။ budget က evict လုပ်ခွင့် ပြုမည် မဟုတ်ဘဲ ဤ budget အောက်ရှိ pod ရှိသော မည်သည့် node ၏ drain မဆို တန့်နေမည်။
advice-unscaled-padded = ဤအရာသည် `{ $workload }` ၏ pod များကိုလည်း ရွေးသည်။ ၎င်းတို့ run နေစဉ် အသုံးပြုနိုင်သည်ဟု ရေတွက်သဖြင့် drain က အခြား pod များကို `minAvailable` ဖြင့် ရည်ရွယ်ထားသည်ထက် ပိုဖယ်ရှားနိုင်သည်။
advice-unscaled-fix = Job များ၏ pod များကို ချန်ထားပါ
advice-overlap-title = budget များ ထပ်နေသည်
advice-overlap = budget `{ $budget }` ကလည်း `{ $workload }` ၏ pod များကို ရွေးသည်။ budget နှစ်ခုအောက်ရှိ pod ကို လုံးဝ evict လုပ်၍ မရသဖြင့် drain အောင်မြင်မည် မဟုတ်ပါ။ budget တစ်ခုကို ဖျက်ပါ၊ သို့မဟုတ် ၎င်း၏ selector ကို ကျဉ်းအောင် ပြင်ပါ။
advice-caveat-title = simulate မလုပ်ပါ
amount-cpus = CPU { $count } ခု
amount-cpus-decimal = CPU { $amount } ခု
amount-memory = memory { $amount }
amount-other = `{ $resource }` { $amount }
amount-name-cpu = CPU
amount-name-memory = memory
amount-name-ephemeral-storage = ယာယီ storage
answer-all-well = cluster တွင် ပြဿနာ မရှိပါ။
answer-all-well-in = namespace `{ $namespace }` တွင် ပြဿနာ မရှိပါ။
answer-wrong = ပြဿနာ { $count } ခု ရှိသည်။
answer-none-selected = ကိုက်ညီသည့်အရာ မရှိပါ။
answer-not-shown = ဤနေရာတွင် မပြထားသည်များ: { $subjects }။ `-o json` က အားလုံးကို ပြသည်။
answer-ask-further = အသေးစိတ်နှင့် ပြင်ဆင်နည်းများအတွက် `{ $command }` ကဲ့သို့ တစ်ခုချင်း မေးပါ။
answer-related = ဆက်စပ်ကြည့်ရန်: `{ $command }`
answer-more-caveats = `-o json` က simulate မလုပ်သည့်အရာများအကြောင်း နောက်ထပ် မှတ်ချက် { $count } ခုကို ပြသည်။
answer-fixes = { $count ->
    [1] ဤပြင်ဆင်နည်းသည် cluster မိတ္တူတွင် အလုပ်ဖြစ်ခဲ့သည်:
   *[other] ဤပြင်ဆင်နည်း တစ်ခုစီသည် cluster မိတ္တူတွင် အလုပ်ဖြစ်ခဲ့သည်:
}
answer-nodes-for = pod `{ $pod }` အတွက် node များ:
answer-when-scheduled = { $time } တွင် နေရာချခဲ့စဉ်က:
answer-latest-attempt = { $time } တွင် scheduler ၏ နောက်ဆုံး ကြိုးပမ်းမှု:
answer-if-scheduled-now = ယခု နေရာချမည်ဆိုလျှင်:
answer-nodes-and-more = { $nodes } နှင့် နောက်ထပ် { $count } ခု
answer-more-nodes = … နှင့် `-o json` က ပြသော နောက်ထပ် node { $count } ခု
answer-chosen = ရွေးထားသည်
answer-tied = အမှတ်တူ
answer-fits = သင့်တော်သည်
answer-blocked = ပိတ်ထားသည်
answer-not-examined = မစစ်ဆေးခဲ့ပါ
answer-score = အမှတ် { $total } = { $parts }
assist-fix-change-to = { $text } သို့ ပြောင်းပါ
assist-syntax = မှန်ကန်သော YAML မဟုတ်ပါ: { $problem }
assist-tab = indent အတွက် tab သုံးထားသော်လည်း YAML က space ကိုသာ ခွင့်ပြုသည်။ အစားထိုးပါ။
assist-non-breaking-space = non-breaking space (U+{ $code }) ကို စကားလုံး၏ အစိတ်အပိုင်းအဖြစ် ဖတ်သည်။ သာမန် space ဖြင့် အစားထိုးပါ။
assist-typographic-space = စာစီသုံး space (U+{ $code }) ကို စကားလုံး၏ အစိတ်အပိုင်းအဖြစ် ဖတ်သည်။ သာမန် space ဖြင့် အစားထိုးပါ။
assist-invisible-character = မမြင်ရသော စာလုံး (U+{ $code }) ကို စကားလုံး၏ အစိတ်အပိုင်းအဖြစ် ဖတ်သည်။ ဖျက်ပါ။
assist-curly-quotes = quote အကွေးများကို တန်ဖိုး၏ အစိတ်အပိုင်းအဖြစ် ဖတ်သည်။ quote အဖြောင့်ကို သုံးပါ။
assist-look-alike = { $character } သည် YAML လိုအပ်သော { $meant } နှင့် ပုံတူရုံသာ ဖြစ်သည်။ အစားထိုးပါ။
assist-missing-space = နောက်တွင် space မပါသော colon သည် key ကို အဆုံးမသတ်ပါ။ space ထည့်ပါ။
assist-indented-more = ဤစာကြောင်း၏ indent သည် စာကြောင်း { $line } ထက် space { $count } ခု ပိုနေသည်။ တန်းညှိပါ။
assist-indented-less = ဤစာကြောင်း၏ indent သည် စာကြောင်း { $line } ထက် space { $count } ခု လျော့နေသည်။ တန်းညှိပါ။
assist-lost-indentation = indent ပျောက်သွားသဖြင့် field အားလုံး ထိပ်ဆုံးအဆင့်သို့ ရောက်နေသည်။ indent ပြန်ထည့်ပါ။
assist-partly-lost-indentation = စာကြောင်းအချို့၏ indent ပျောက်နေပုံရသည်။ မည်သည့်အရာက မည်သည့်အရာအောက်တွင် ရှိသည်ကို သိရန် YAML က indent လိုအပ်သည်။
assist-code-fence = Markdown code fence သည် YAML ၏ အစိတ်အပိုင်း မဟုတ်ပါ။ ဖျက်ပါ။
assist-template = { "{{ }}" } သည် render မလုပ်ရသေးသော template ဖြစ်သည်။ helm template ကို run ပါ၊ သို့မဟုတ် ထိုနေရာတွင် တန်ဖိုးကို ရေးပါ။
assist-many-places = ထိုသို့သော နေရာ { $count } ခု ရှိသည်။
assist-fragment = ဤအရာသည် pod ၏ အစိတ်အပိုင်းဖြစ်၍ သီးခြား apply လုပ်၍ မရပါ။ Pod ထဲ သို့မဟုတ် workload ၏ template ထဲ ထည့်ပါ။
assist-fix-invisible = မမြင်ရသော စာလုံးများကို အစားထိုးပါ
assist-fix-quotes = quote အဖြောင့်သို့ ပြောင်းပါ
assist-fix-space = colon နောက်တွင် space ထည့်ပါ
assist-fix-fences = fence များကို ဖယ်ပါ
assist-fix-punctuation = သာမန် ပုဒ်ဖြတ်သင်္ကေတ သုံးပါ
assist-fix-fragment = Pod ထဲ ထည့်ပါ
assist-fix-tabs = tab တစ်ခုစီကို space { $count } ခုဖြင့် အစားထိုးပါ
assist-fix-indentation = indent ပြန်ထည့်ပါ
assist-fix-indentation-with = { $choices } ထား၍ indent ပြန်ထည့်ပါ
assist-fix-indentation-under = `{ $key }` (စာကြောင်း { $line }) ကို `{ $parent }` အောက်တွင်
assist-fix-indentation-top = `{ $key }` (စာကြောင်း { $line }) ကို ထိပ်ဆုံးအဆင့်တွင်
assist-fix-move-right = { $block ->
    [yes] စာကြောင်း { $line } နှင့် ၎င်းအောက်ရှိအရာများကို ညာသို့ space { $count } ခု ရွှေ့ပါ
   *[no] စာကြောင်း { $line } ကို ညာသို့ space { $count } ခု ရွှေ့ပါ
}
assist-fix-move-left = { $block ->
    [yes] စာကြောင်း { $line } နှင့် ၎င်းအောက်ရှိအရာများကို ဘယ်သို့ space { $count } ခု ရွှေ့ပါ
   *[no] စာကြောင်း { $line } ကို ဘယ်သို့ space { $count } ခု ရွှေ့ပါ
}
assist-not-an-object = ဤအရာသည် Kubernetes object မဟုတ်ပါ။ object သည် apiVersion၊ kind နှင့် metadata ပါသော map ဖြစ်သည်။
assist-not-set = { $field } ကို မသတ်မှတ်ထားပါ။ object တိုင်းတွင် v1 နှင့် Pod ကဲ့သို့ apiVersion နှင့် kind လိုအပ်သည်။
assist-not-set-misspelled = { $field } ကို မသတ်မှတ်ထားပါ။ ဤနေရာတွင် "{ $field }" ကို ဆိုလိုပါသလား။
assist-unknown-kind = Kubernetes { $release } ၏ version "{ $version }" တွင် kind "{ $kind }" မရှိပါ။
assist-kind-came-later = ၎င်းသည် { $release } တွင် စတင်ပါဝင်သည်။
assist-use-release = ၎င်းကို သုံးရန် script ကို `lab use kubernetes { $release }` ဖြင့် စပါ။
assist-kind-version = kind { $kind } သည် { $version } တွင် ရှိသည်။
assist-kind-rewrite = ထို version တွင် field များ ကွာခြားသဖြင့် object ကို ထို version အတွက် ပြန်ရေးရမည်။
assist-kind-rolling-update = ထို version တွင် template ပြောင်းလျှင် pod များကို အစားထိုးသည်။ ယခင်အတိုင်း လုပ်ဆောင်စေရန် `updateStrategy.type: OnDelete` သတ်မှတ်ပါ။
assist-fix-convert = { $version } သို့ ပြောင်းပါ
assist-unknown-field = { $path } သည် မသိသော field ဖြစ်သည်။
assist-no-such-field = { $type_name } တွင် ဤအမည်ဖြင့် field မရှိပါ။
assist-field-came-later = ဤ field သည် Kubernetes { $first } တွင် စတင်ပါဝင်ပြီး ဤ cluster မှာ { $release } ဖြစ်သည်။
assist-field-removed = Kubernetes { $release } သည် ဤ field ပါဝင်သော နောက်ဆုံး release ဖြစ်သည်။
assist-field-planned = ဤ affinity အမျိုးအစားကို စီစဉ်ခဲ့သော်လည်း အကောင်အထည် မဖော်ခဲ့ပါ။
assist-did-you-mean = { $meant } ကို ဆိုလိုပါသလား။
assist-belongs-at-top = "{ $field }" သည် ထိပ်ဆုံးအဆင့်တွင် ရှိရမည်။
assist-belongs-under = "{ $field }" သည် { $path } အောက်တွင် ရှိရမည်။
assist-unreadable = { $path } ကို ဖတ်၍ မရပါ။
assist-must-be-string = string ဖြစ်ရမည်။
assist-must-be-string-not-boolean = string ဖြစ်ရမည်။ YAML က true၊ false၊ yes၊ no၊ on နှင့် off တို့ကို boolean အဖြစ် ဖတ်သည်။ quote ထဲ ထည့်ပါ။
assist-must-be-string-not-number = string ဖြစ်ရမည်။ YAML က ၎င်းကို ကိန်းဂဏန်းအဖြစ် ဖတ်သည်။ quote ထဲ ထည့်ပါ။
assist-must-be-string-not-map = string ဖြစ်ရမည်။ colon နှင့် space ပါလျှင် quote ထဲ ထည့်ပါ။
assist-must-be-boolean = true သို့မဟုတ် false ဖြစ်ရမည်။
assist-must-be-at-most = { $most } ထက် မကြီးသော ကိန်းပြည့် ဖြစ်ရမည်။
assist-must-be-number = ယူနစ်နှင့် quote မပါသော ကိန်းပြည့် ဖြစ်ရမည်။
assist-must-be-number-or-string = ကိန်းပြည့် သို့မဟုတ် string ဖြစ်ရမည်။
assist-must-be-quantity = 2၊ 500m သို့မဟုတ် 128Mi ကဲ့သို့ ပမာဏ ဖြစ်ရမည်။
assist-must-be-time = 2025-01-01T00:00:00Z ကဲ့သို့ အချိန် ဖြစ်ရမည်။
assist-must-be-base64 = base64 ဖြင့် encode လုပ်ထားရမည်။ Secret သည် စာသားအတိုင်းကို stringData အောက်တွင် လက်ခံသည်။
assist-must-be-list = list ဖြစ်ရမည်။ အချက်တစ်ခုစီကို dash နှင့် space ဖြင့် စပါ။
assist-must-be-map = key နှင့် တန်ဖိုးများပါသော map ဖြစ်ရမည်။
assist-must-be-map-not-list = list မဟုတ်ဘဲ map ဖြစ်ရမည်။ dash များကို ဖယ်ပါ။
assist-must-be-map-not-text = map ဖြစ်ရမည်။ colon နောက်တွင် space ခြား၍ key: value ဟု ရေးပါ။
assist-repeated-key = { $key } သည် စာကြောင်း { $line } တွင်လည်း ရှိသည်။ ဤတစ်ခုသာ သက်ရောက်သဖြင့် နှစ်ခုကို ပေါင်းပါ။
assist-boolean-key = YAML က { $written } ကို boolean အဖြစ် ဖတ်သဖြင့် ဤ key သည် "{ $key }" ဖြစ်သွားသည်။ quote ထဲ ထည့်ပါ။
assist-octal = YAML က 0 ဖြင့် စသော ကိန်းကို octal အဖြစ် ဖတ်သဖြင့် { $written } သည် { $value } ဖြစ်သည်။
assist-from-node-label = node label
assist-from-pod-label = pod label
assist-from-node = node
assist-from-namespace = namespace
assist-from-priority-class = priority class
assist-from-plugin = plugin
assist-from-resource = resource
assist-from-kubernetes = Kubernetes က သတ်မှတ်သည်

author-at-line = စာကြောင်း { $line }: { $problem }
author-index-version = ဤ index သည် version { $version } ဖြစ်ပြီး ဤ release က version { $own } ကို ဖတ်သည်
author-listed-twice = { $file } ကို နှစ်ကြိမ် စာရင်းသွင်းထားသည်။ တစ်ခုကို ဖယ်ပါ
author-bad-file = `{ $file }` သည် သင်ခန်းစာ file မဟုတ်ပါ။ index ဘေးရှိ သို့မဟုတ် ၎င်းအောက် folder ထဲရှိ .md file ကို အင်္ဂလိပ်အက္ခရာ၊ ဂဏန်း၊ `-`၊ `_` နှင့် `.` တို့ဖြင့် ဖော်ပြပါ
author-too-large = သင်ခန်းစာတစ်ခု၏ ကန့်သတ်ချက် { $limit } KiB ထက် ကျော်နေသည်။ ခွဲပါ
author-too-many-blocks = သင်ခန်းစာတစ်ခုတွင် command block { $limit } ခုအထိ ပါနိုင်သည်။ ခွဲပါ
author-no-title = သင်ခန်းစာသည် ခေါင်းစဉ်ဖြင့် စရသည်။ `# Taints` ကဲ့သို့ စာကြောင်းတစ်ကြောင်း ထည့်ပါ
author-lesson-version = ဤသင်ခန်းစာသည် format { $version } ဖြစ်ပြီး ဤ release က format { $own } ကို ဖတ်သည်
author-not-a-lesson = ဤအရာသည် သင်ခန်းစာ မဟုတ်ပါ။ သင်ခန်းစာ၏ ပထမစာကြောင်းမှာ `<!-- schedlab lesson { $own } -->` ဖြစ်သည်
author-second-setup = ဤအရာသည် ဒုတိယ `sh setup` block ဖြစ်သည်။ ပထမ block နှင့် ပေါင်းပါ
author-no-setup = `sh setup` block မရှိပါ။ cluster ကို တည်ဆောက်သော block တစ်ခု ထည့်ပါ
author-no-statement = ဤ block ရှေ့တွင် ပန်းတိုင်ကို ဖော်ပြသော စာပိုဒ် ထည့်ပါ
author-no-question = ဤစာရင်းရှေ့တွင် မေးခွန်းမေးသော စာပိုဒ် ထည့်ပါ
author-no-answer = ဤရွေးစရာများ၏ နောက်ကပ်လျက်တွင် အဖြေပြသော `sh run` block ထည့်ပါ
author-nested-goal = ပန်းတိုင်ကို စာရင်း၊ ကိုးကားချက် သို့မဟုတ် `<details>` ထဲတွင် ထား၍ မရပါ။ အပြင်သို့ ရွှေ့ပါ
author-stray-solution = ဤဖြေရှင်းနည်းကို ၎င်း၏ ပန်းတိုင်နောက်ရှိ `<details>` ထဲ ထည့်ပါ
author-too-deep = ကန့်သတ်ချက် { $limit } ဆင့်ထက် ပို၍ ထပ်ဆင့်ထားသည်
author-stray-fold-end = ဤ `</details>` က ပိတ်စရာ မရှိပါ။ ဖယ်ပါ၊ သို့မဟုတ် အထက်တွင် တစ်ခု ဖွင့်ပါ
author-fold-needs-blank-line = `<details><summary>…</summary>` နောက်နှင့် `</details>` နောက်တွင် စာကြောင်းအလွတ် ထည့်ပါ
author-unclosed-fold = ဤ `<details>` ကို မပိတ်ထားပါ။ စာကြောင်းအလွတ်တစ်ကြောင်း ခြားပြီး `</details>` ဖြင့် ပိတ်ပါ
author-unknown-block = `{ $fence }` သည် block အမျိုးအစား မဟုတ်ပါ။ `sh setup`၊ `sh run`၊ `sh goal`၊ `sh solution` သို့မဟုတ် `sh` သက်သက် ရေးပါ
card-usage = { $requested } / { $allocatable }
card-heartbeats = heartbeat ပို့နေဆဲ
card-no-heartbeat = import ပြီးကတည်းက heartbeat မရှိ
card-last-heartbeat = နောက်ဆုံး heartbeat { $clock }
card-every-node-down = node အားလုံး ပျက်နေစဉ် taint မတပ်ပါ
card-zone-mostly-down = ၎င်း၏ zone အများစု ပျက်နေစဉ် taint မတပ်ပါ
card-evicted = pod များ evict လုပ်ပြီး
card-nothing-to-evict = evict လုပ်ရန် pod မကျန်ပါ
card-not-ready-in = { $seconds } စက္ကန့်အကြာတွင် NotReady
card-not-ready-at = { $clock } တွင် NotReady
card-tainted-in = { $seconds } စက္ကန့်အကြာတွင် taint တပ်မည်
card-tainted-at = { $clock } တွင် taint တပ်
card-tainted = taint တပ်ပြီး
card-evicted-in = { $seconds } စက္ကန့်အကြာတွင် pod များ evict လုပ်မည်
card-evicted-at = { $clock } တွင် pod များ evict လုပ်
card-actions = { $node } အတွက် လုပ်ဆောင်ချက်များ
card-zone = zone { $zone }
card-more-pods = နောက်ထပ် { $count } ခု
card-requested = { $resource }: { $usage } request လုပ်ထားသည်
card-more-labels = နောက်ထပ် label { $folded } ခု
card-add-taint = + taint
card-add-label = + label
card-tolerated = tolerate လုပ်ထား
card-not-tolerated = tolerate မလုပ်ထား
card-edit-taint = taint { $taint } ကို ပြင်ရန်
card-remove-taint = taint { $taint } ကို ဖယ်ရန်
card-edit-label = label { $label } ကို ပြင်ရန်
card-remove-label = label { $label } ကို ဖယ်ရန်
card-close = ပိတ်ရန်
card-show-less = လျှော့ပြရန်
card-ready = Ready
card-cut-off = အဆက်ပြတ်
card-cpu = CPU
card-mem = Mem
card-stages-of-failure = ချို့ယွင်းမှု အဆင့်များ
card-cordoned = cordon လုပ်ထား
caveat-resource-claims = resource claim များကို simulate မလုပ်ပါ။ cluster အစစ်တွင် device များ အားနေသော node လည်း လိုအပ်သည်။
caveat-no-operator = { $kind } `{ $name }` သည် custom resource ဖြစ်ပြီး ၎င်း၏ operator ကို simulate မလုပ်ပါ။ operator က ဖန်တီး၊ scale လုပ်၊ အစားထိုးမည့်အရာများကို မည်သည့်အရာကမျှ လုပ်မပေးပါ။
caveat-operator = { $kind } `{ $name }` သည် custom resource ဖြစ်ပြီး ၎င်း၏ operator ကို simulate မလုပ်ပါ။ ရှိခဲ့သော pod { $count } ခုကို ထိန်းထားပြီး pod ပျောက်သွားလျှင် အမည်တူဖြင့် ပြန်ဖန်တီးသည်ဟု ယူဆသည်။ budget များက ထိုအရေအတွက်ကို အခြေခံ၍ တွက်သည်။
caveat-not-ready = `{ $pod }` သည် simulate မလုပ်သော အကြောင်းတစ်ခုကြောင့် အဆင်သင့် မဖြစ်ခဲ့ပါ။ ထိုအတိုင်း ဆက်ရှိနေပြီး အစားထိုး pod မှာမူ အဆင်သင့်ဖြစ်လာမည်ဟု ယူဆသည်။
caveat-scheduler = scheduler `{ $scheduler }` ကို simulate မလုပ်ပါ။ မူလ scheduler အတိုင်း pod များကို နေရာချသည်ဟု ယူဆသည်။
caveat-resize = in-place resize ကို simulate မလုပ်ပါ။ pod သည် ဖန်တီးစဉ်က request များအတိုင်း ဆက်ရှိသည်။
caveat-was-resizing = `{ $pod }` ကို in-place resize လုပ်နေခဲ့ပြီး ၎င်းကို simulate မလုပ်ပါ။ spec ထဲရှိ request များဖြင့် တွက်သည်။
caveat-pod-security = Pod Security ကို simulate မလုပ်ပါ။ namespace `{ $namespace }` က `{ $level }` ကို ပြဋ္ဌာန်းထားသဖြင့် cluster အစစ်သည် ၎င်းနှင့် မကိုက်ညီသော pod အသစ်များကို ငြင်းပယ်သည်။
caveat-autoscaler = autoscaler က replica အရေအတွက်ကို ၎င်း၏ ဘောင်အတွင်း ထိန်းထားသည်။
caveat-autoscaler-bounds = ဝန်အားကို simulate မလုပ်သဖြင့် autoscaler `{ $name }` သည် `{ $target }` ကို replica { $least } ခုနှင့် { $most } ခုကြား ထိန်းထားရုံသာ လုပ်သည်။
caveat-autoscaler-idle = ဝန်အားကို simulate မလုပ်သဖြင့် autoscaler `{ $name }` သည် ဤနေရာတွင် မည်သည်ကိုမျှ မလုပ်ပါ။ cluster အစစ်တွင် `{ $target }` ကို replica { $least } ခုမှ { $most } ခုအထိ ပေးသည်။
caveat-failing-image = image `{ $image }` သည် { $kind } `{ $name }` တွင် ချို့ယွင်းနေခဲ့သည်။ pod အသစ်များလည်း ထိုချို့ယွင်းမှုကို ကြုံမည်ဟု ယူဆသည်။
caveat-run-times = dump တွင် Job ၏ အလုပ် မည်မျှကြာသည်ကို မဖော်ပြပါ။ import လုပ်ထားသော pod များသည် တစ်စုံတစ်ခုက ရပ်သည်အထိ run ပြီး အသစ်များမှာ 10 စက္ကန့်အကြာတွင် အောင်မြင်သည်။
caveat-run-times-and-zones = dump တွင် Job ၏ အလုပ် မည်မျှကြာသည်ကို မဖော်ပြပါ။ import လုပ်ထားသော pod များသည် တစ်စုံတစ်ခုက ရပ်သည်အထိ run ပြီး အသစ်များမှာ 10 စက္ကန့်အကြာတွင် အောင်မြင်သည်။ အချိန်ဇုန်များကို simulate မလုပ်သဖြင့် အချိန်ဇယားကို UTC ဖြင့် ဖတ်သည်။
caveat-noted = { $note }
caveat-full-dump = ပြည့်စုံသော dump ရရန် `{ $command }` ကို run ပါ။
caveat-lacks-owner = dump တွင် { $kind } `{ $name }` မပါသဖြင့် ၎င်း၏ pod များကို အစားထိုးပေးမည့်အရာ မရှိပါ။
caveat-lacks-runtime-class = dump တွင် RuntimeClass `{ $name }` မပါပါ။ ၎င်း ရှိသည်ဟုလည်းကောင်း၊ import လုပ်ထားသော pod များကို ပေးခဲ့သည့်အတိုင်း pod အသစ်များကို ပေးသည်ဟုလည်းကောင်း ယူဆသည်။
caveat-lacks-priority-class = dump တွင် PriorityClass `{ $name }` မပါပါ။ ၎င်း၏ pod များနှင့် priority တူသည်ဟု ယူဆသည်။
caveat-lacks-storage-class = dump တွင် StorageClass `{ $name }` မပါပါ။ volume အသစ်တစ်ခုစီကို ၎င်း၏ ပထမ pod ရှိရာ zone တွင် ဖန်တီးသည်ဟု ယူဆသည်။
caveat-lacks-default-storage-class = dump တွင် မူလ StorageClass မပါပါ။ volume အသစ်တစ်ခုစီကို ၎င်း၏ ပထမ pod ရှိရာ zone တွင် ဖန်တီးသည်ဟု ယူဆသည်။
caveat-lacks-revision = dump တွင် revision `{ $name }` မပါပါ။ နောက်ဆုံး revision နှင့် container များသာ ကွာခြားသည်ဟု ယူဆသည်။
caveat-lacks-claim = dump တွင် claim `{ $name }` မပါပါ။ ၎င်း၏ volume ကို node တိုင်းမှ သုံးနိုင်သည်ဟု ယူဆသည်။
caveat-lacks-claim-in-zone = dump တွင် claim `{ $name }` မပါပါ။ ၎င်း၏ volume ကို အသုံးပြုခဲ့ရာ zone `{ $zone }` နှင့် တွဲချည်ထားသည်ဟု ယူဆသည်။
caveat-lacks-volume = dump တွင် claim `{ $name }` ၏ volume မပါပါ။ ၎င်းကို node တိုင်းမှ သုံးနိုင်သည်ဟု ယူဆသည်။
caveat-lacks-volume-in-zone = dump တွင် claim `{ $name }` ၏ volume မပါပါ။ ၎င်းကို အသုံးပြုခဲ့ရာ zone `{ $zone }` နှင့် တွဲချည်ထားသည်ဟု ယူဆသည်။
chip-eviction-now = 1 စက္ကန့်အတွင်း evict လုပ်မည်
chip-eviction-due = { $due } တွင် evict လုပ်မည်
chip-evicted-for-memory = memory ကြောင့် evict ခံရ
chip-evicted-for-disk = disk ကြောင့် evict ခံရ
chip-restarts = { $status }၊ restart { $count } ကြိမ်
chip-no-node = node { $name } မရှိ
chip-tolerates = အမြဲ tolerate လုပ်
chip-unready = Running၊ အဆင်သင့်မဖြစ်
chip-nominated = { $node } အတွက် လျာထား
chip-fits-nowhere = node { $nodes } ခုအနက် 0 ခု သင့်တော်
chip-volumes = volume { $count } ခု
chip-in-namespace = { $namespace } · { $status }
chip-with-volumes = { $status }၊ { $volumes }
chip-title = { $namespace }/{ $name }: { $facts }
chip-label = { $name } { $facts }
chip-seconds = { $count }s
chip-minutes = { $count }m
chip-hours = { $count }h
chip-days = { $count }d
chip-years = နှစ်ချီ
click-no-such-label = မည်သည့် node တွင်မျှ label `{ $key }={ $value }` မရှိပါ။
click-has-taint = `{ $node }` တွင် taint `{ $taint }` ရှိပြီး ဖြစ်သည်။
click-has-label = `{ $node }` တွင် label `{ $label }` ရှိပြီး ဖြစ်သည်။
click-bad-node-name = `{ $name }` ကို node အမည်အဖြစ် သုံး၍ မရပါ။ အင်္ဂလိပ်အက္ခရာအသေး၊ ဂဏန်း၊ `-` နှင့် `.` တို့ကို သုံးပြီး အစနှင့် အဆုံးတွင် အက္ခရာ သို့မဟုတ် ဂဏန်း ထားပါ။
click-node-exists = `{ $name }` အမည်ဖြင့် node ရှိပြီး ဖြစ်သည်။ အခြားအမည် ရွေးပါ။
click-nothing = ထည့်ရန် သို့မဟုတ် ဖယ်ရန် မရှိပါ။
click-no-effect = `{ $text }` သည် effect ဖြင့် မဆုံးပါ။ `key=value:Effect` ဟု ရေးပါ။ effect မှာ NoSchedule၊ PreferNoSchedule သို့မဟုတ် NoExecute ဖြစ်သည်။
click-no-equals-sign = `{ $text }` တွင် `=` မပါပါ။ label ကို `key=value` ဟု ရေးပါ။
click-bad-key = `{ $key }` သည် မှန်ကန်သော key မဟုတ်ပါ။ `example.com/` ကဲ့သို့ prefix ရှိလျှင် ၎င်းနောက်တွင် အင်္ဂလိပ်အက္ခရာ၊ ဂဏန်း၊ `-`၊ `_` နှင့် `.` တို့ကို 63 လုံးအထိ သုံးပြီး အစနှင့် အဆုံးတွင် အက္ခရာ သို့မဟုတ် ဂဏန်း ထားပါ။
click-bad-value = `{ $value }` သည် မှန်ကန်သော တန်ဖိုး မဟုတ်ပါ။ အင်္ဂလိပ်အက္ခရာ၊ ဂဏန်း၊ `-`၊ `_` နှင့် `.` တို့ကို 63 လုံးအထိ သုံးပြီး အစနှင့် အဆုံးတွင် အက္ခရာ သို့မဟုတ် ဂဏန်း ထားပါ။
click-evicts-now = { $pods } ချက်ချင်း evict ခံရမည်။
click-evicts-later = { $pods } သည် { $seconds } စက္ကန့်အကြာ { $clock } တွင် evict ခံရမည်။
click-evicts-nothing = မည်သည့် pod မျှ evict ခံရမည် မဟုတ်ပါ။
clock-times-faster = { $speed }×
clock-with-key = { $name } ({ $key })
clock-one-second = +1 s
clock-next-event = နောက် event
clock-previous-event = ယခင် event
clock-clock = နာရီ
clock-zoom-out = ချုံ့ရန်
clock-zoom-in = ချဲ့ရန်
clock-timeline = အချိန်မျဉ်း
clock-pause = ခဏရပ်ရန်
clock-play = ဖွင့်ရန်
clock-time = အချိန်
clock-speed = အမြန်နှုန်း
clock-skip-ahead = ရှေ့ကျော်ရန်
clock-interrupt = ဖြတ်ရပ်ရန်
clock-blocked-commands = စောင့်နေရသော command များ
cronjob-next = `{ $subject }` သည် အချိန်ဇယား `{ $schedule }` အရ နောက် Job ကို { $time } တွင် စတင်မည်။
cronjob-never = အချိန်ဇယား `{ $schedule }` နှင့် ကိုက်ညီသော ရက်စွဲ မရှိသောကြောင့် `{ $subject }` သည် Job ကို မည်သည့်အခါမျှ မစတင်ပါ။
cronjob-suspended = `{ $subject }` ကို ဆိုင်းငံ့ထားသဖြင့် `suspend` သည် false မဖြစ်မချင်း Job မစတင်ပါ။
cronjob-refused = API server က ဖန်တီးရန် ငြင်းပယ်သောကြောင့် `{ $subject }` သည် ၎င်း၏ Job ကို မစတင်နိုင်ပါ။
cronjob-forbidden = `concurrencyPolicy` မှာ `Forbid` ဖြစ်ပြီး Job `{ $job }` မပြီးသေးသောကြောင့် `{ $subject }` သည် { $time } တွင် မစတင်ခဲ့ပါ။
cronjob-would-forbid = `concurrencyPolicy` မှာ `Forbid` ဖြစ်သောကြောင့် Job `{ $job }` run နေစဉ် မစတင်ပါ။
cronjob-too-late = `startingDeadlineSeconds` { $seconds } အတွင်း မစတင်နိုင်ခဲ့သော { $time } အကြိမ်ကို ကျော်ခဲ့သည်။
cronjob-piles-up = ၎င်း၏ Job { $count } ခု မပြီးသေးပါ။ `concurrencyPolicy: Allow` ဖြစ်သဖြင့် အသစ်ကို ဆက်၍ စတင်သည်။
cronjob-latest = `{ $subject }` ၏ နောက်ဆုံး Job တွင် ပြဿနာ ရှိသည်။ { $job }
daemonset-well = `{ $subject }` သည် node { $nodes } ခုအနက် { $ready } ခုတွင် အဆင်သင့် pod ရှိသည်။
daemonset-nowhere = { $nodes ->
    [0] cluster တွင် node မရှိသောကြောင့် `{ $subject }` တွင် pod မရှိပါ။
    [1] `{ $subject }` သည် တစ်ခုတည်းသော node ကို ကျော်သောကြောင့် pod မဖန်တီးပါ။
   *[other] `{ $subject }` သည် node { $nodes } ခုလုံးကို ကျော်သောကြောင့် pod မဖန်တီးပါ။
}
daemonset-short = `{ $subject }` သည် လိုချင်သော node { $wanted } ခုအနက် { $ready } ခုတွင် အဆင်သင့် ဖြစ်သည်။ { $pods }
daemonset-outdated = pod { $count } ခုသည် ယခင် template ဖြင့် ရှိနေသည်။
daemonset-updating = { $is_stalled ->
    [yes] ၎င်း၏ rollout က { $wanted } ခုအနက် { $updated } ခုကို update လုပ်ပြီး ဖြစ်သည်။ အဆင်သင့်မဖြစ်သော pod တစ်ခုစီကို `maxUnavailable` တွင် ထည့်တွက်သဖြင့် ကျန်သည်တို့ကို တန့်စေနိုင်သည်။
   *[no] ၎င်း၏ rollout က { $wanted } ခုအနက် { $updated } ခုကို update လုပ်ပြီး ဖြစ်သည်။
}
daemonset-no-reserved-room = node သည် DaemonSet အတွက် နေရာ ချန်မထားပါ။ ၎င်း၏ pod သည် priority { $priority } ရှိပြီး priority ပိုနိမ့်သော pod များကိုသာ preempt လုပ်နိုင်သည်။
daemonset-skips-tainted = { $nodes } ၏ taint `{ $taint }` ကို tolerate မလုပ်သောကြောင့် ကျော်သွားသည်။
daemonset-skips-unselected = { $count ->
    [1] ရွေးမထားသော `{ $first }` ကို ကျော်သွားသည်။ { $reason }
   *[other] ရွေးမထားသော { $nodes } ကို ကျော်သွားသည်။ ဥပမာအဖြစ် `{ $first }` ကို ကြည့်ပါ။ { $reason }
}
daemonset-node-name = ၎င်း၏ template က `nodeName` ကို `{ $node }` ဟု သတ်မှတ်ထားသည်။
daemonset-class-selector = RuntimeClass `{ $class }` က selector { $selector } ကို ထည့်သော်လည်း DaemonSet သည် node ရွေးရာတွင် ၎င်းကို မဖတ်ပါ။ ထို့ကြောင့် { $nodes } အတွက် ၎င်း၏ pod သည် Pending ဖြစ်နေသည်။
daemonset-class-tolerations = { $nodes } တွင် pod မရပါ။ ထိုနေရာရှိ taint ကို RuntimeClass `{ $class }` ကသာ tolerate လုပ်ပြီး DaemonSet သည် ထို toleration များကို မဖတ်ပါ။
download-engine-mismatch = စာမျက်နှာနှင့် ၎င်း၏ engine တို့ release မတူပါ။ စာမျက်နှာကို ပြန်ဖွင့်ပါ။
download-engine-stopped = engine ရပ်သွားသည် ({ $detail })။
download-editor-offline = editor ကို download မလုပ်နိုင်ပါ။ ချိတ်ဆက်မှုကို စစ်ဆေးပြီး စာမျက်နှာကို ပြန်ဖွင့်ပါ။
download-engine-offline = engine ၏ script ကို download မလုပ်နိုင်ပါ။ ချိတ်ဆက်မှုကို စစ်ဆေးပါ။
download-offline = { $file } ကို download မလုပ်နိုင်ပါ။ ချိတ်ဆက်မှုကို စစ်ဆေးပါ။
download-lesson-status = server က { $file } အတွက် { $status } ဟု ပြန်ကြားသည်။ ၎င်း ရှိမရှိ စစ်ဆေးပါ။
download-site-status = server က { $file } အတွက် { $status } ဟု ပြန်ကြားသည်။ site တစ်ခုလုံး upload လုပ်ထားကြောင်း စစ်ဆေးပါ။
download-not-wasm = { $file } ကို WebAssembly အဖြစ် မဖွင့်နိုင်ပါ။ server က .wasm file များကို မပြောင်းဘဲ ပို့ကြောင်းနှင့် ၎င်း၏ content security policy က 'wasm-unsafe-eval' ကို ခွင့်ပြုကြောင်း စစ်ဆေးပါ။ browser ၏ ဖော်ပြချက်: { $detail }
download-not-utf8 = { $file } သည် UTF-8 မဟုတ်သဖြင့် ဖတ်၍ မရပါ။ UTF-8 ဖြင့် သိမ်းပါ။
download-file-too-large = { $file } သည် စာမျက်နှာ၏ file တစ်ခုအတွက် ကန့်သတ်ချက် { $limit } MiB ထက် ကျော်နေသည်။ ခွဲပါ၊ သို့မဟုတ် schedlab command line ကို သုံးပါ။
download-dump-too-large = { $file } သည် စာမျက်နှာ၏ dump ကန့်သတ်ချက် { $limit } MiB ထက် ကျော်နေသည်။ schedlab command line ကို သုံးပါ၊ သို့မဟုတ် namespace လျှော့ပြီး dump ယူပါ။
download-file-unreadable = { $file } ကို ဖတ်၍ မရပါ။ folder ဖြစ်ပါက ၎င်းထဲရှိ file များကို ရွေးပါ။
download-module-mismatch = ဤစာမျက်နှာ၏ အစိတ်အပိုင်းတစ်ခုသည် အခြား release မှ ဖြစ်သည်။ စာမျက်နှာကို ပြန်ဖွင့်ပါ။
drain-clear = { $count ->
    [0] `{ $node }` ၏ drain ကို တန့်စေမည့်အရာ မရှိပါ။ evict လုပ်ရန် pod မရှိပါ။
   *[other] `{ $node }` ကို drain လုပ်လျှင် pod { $count } ခုကို evict လုပ်ပြီး { $seconds } စက္ကန့်ခန့်တွင် ပြီးမည်။
}
drain-blocked = { $count ->
    [1] pod { $pods } ကျန်နေမည်ဖြစ်သောကြောင့် `{ $node }` ၏ drain ပြီးမည် မဟုတ်ပါ။
   *[other] pod { $count } ခု ကျန်နေမည်ဖြစ်သောကြောင့် `{ $node }` ၏ drain ပြီးမည် မဟုတ်ပါ: { $pods }။
}
drain-harms = `{ $node }` ၏ drain ပြီးမည်ဖြစ်သော်လည်း workload { $count } ခုသည် အခြား node သို့ ရွှေ့မည် မဟုတ်ပါ။
drain-too-large = `{ $node }` ၏ drain ကို ဤနေရာတွင် စမ်းရန် အလုပ်များလွန်းသည်။ ရလဒ်ကို သိရန် run ကြည့်ပါ။
drain-budget-runs-out = `{ $budget }` က ပထမ evict လုပ်မှုကို ခွင့်ပြုသည်။ ထို့နောက် မည်သည့် အစားထိုး pod မျှ အဆင်သင့် ဖြစ်မလာသဖြင့် `{ $pod }` ကို ဖယ်ခွင့် မပြုပါ။
drain-node-cannot-confirm = node က ၎င်း၏ pod များ ရပ်သွားကြောင်း အတည်မပြုနိုင်သဖြင့် ၎င်းတို့ `Terminating` ဖြစ်နေပြီး drain က စောင့်နေသည်။
drain-finalizers = pod `{ $pod }` တွင် finalizer များ ရှိသဖြင့် ၎င်းတို့ကို မဖယ်မချင်း ကျန်နေသည်။
drain-slow-stop = pod `{ $pod }` ရပ်ရန် ဆယ်မိနစ်ထက် ပိုကြာသည်။
drain-comes-back = { $is_pinned ->
    [yes] template က `nodeName` သတ်မှတ်ထားသောကြောင့် `{ $workload }` ၏ pod အသစ်သည် ဤ node သို့ ပြန်ရောက်မည်။
   *[no] cordon ၏ taint `node.kubernetes.io/unschedulable` ကို tolerate လုပ်သောကြောင့် `{ $workload }` ၏ pod အသစ်သည် ဤ node သို့ ပြန်ရောက်မည်။
}
drain-fits-nowhere = `{ $workload }` ၏ pod အသစ်သည် Pending ဖြစ်နေမည်။ အနီးစပ်ဆုံး အခြား node မှာ `{ $node }` ဖြစ်သည်။ { $reason }
drain-no-other-node = လက်ခံနိုင်သော အခြား node မရှိသောကြောင့် `{ $workload }` ၏ pod အသစ်သည် Pending ဖြစ်နေမည်။
drain-replacement-refused = API server က `{ $workload }` ၏ pod အသစ်ကို ငြင်းပယ်မည်: { $answer }
drain-fails-job = evict ခံရသော pod ကို `backoffLimit` တွင် ထည့်တွက်သောကြောင့် `{ $workload }` အောင်မြင်မည် မဟုတ်ပါ။
drain-brief-outage = `{ $workload }` သည် အခြား node တွင် အဆင်သင့် pod မရှိသဖြင့် အစားထိုး pod အဆင်သင့်ဖြစ်သည်အထိ ရပ်နေနိုင်သည်။
drain-needs-force = { $pods } တွင် controller မရှိသောကြောင့် `--force` မပါလျှင် kubectl က ငြင်းပယ်သည်။ အစားထိုးပေးမည့်အရာ ရှိမည် မဟုတ်ပါ။
drain-needs-empty-dir = { $pods } ၏ `emptyDir` ထဲရှိ data ဆုံးရှုံးမည်ဖြစ်သောကြောင့် `--delete-emptydir-data` မပါလျှင် kubectl က ငြင်းပယ်သည်။
drain-needs-ignore-daemonsets = pod { $count } ခုကို DaemonSet က ပိုင်သောကြောင့် `--ignore-daemonsets` မပါလျှင် kubectl က ငြင်းပယ်သည်။ ထို pod { $count } ခု ဆက်ရှိနေမည်။
drain-static-pods = drain သည် static pod { $pods } ကို ဆက် run စေသည်။
drain-needs-flags = { $count ->
    [0] `{ $node }` ၏ drain တွင် evict လုပ်ရန် pod မရှိသော်လည်း kubectl က `{ $command }` ဖြင့်သာ စတင်သည်။
   *[other] `{ $node }` ကို drain လုပ်လျှင် { $seconds } စက္ကန့်ခန့်အတွင်း pod { $count } ခုကို evict လုပ်မည်ဖြစ်သော်လည်း kubectl က `{ $command }` ဖြင့်သာ စတင်သည်။
}
drill-no-autoscaler = autoscaler မရှိဟု ယူဆသည်။ ဆုံးရှုံးသော node ပြန်မလာသကဲ့သို့ node အသစ်လည်း မထည့်ပါ။
drill-settled = pod များ ပြောင်းလဲနေဆဲဖြစ်၍ ချို့ယွင်းမှုများကို cluster ငြိမ်သွားသည့် { $seconds } စက္ကန့်အကြာတွင် စတင်သည်။
drill-no-workloads = cluster တွင် workload မရှိသဖြင့် ချို့ယွင်းမှုကြောင့် ထိခိုက်စရာ မရှိပါ။
drill-label-unused = မည်သည့် node တွင်မျှ label `{ $label }` မရှိသဖြင့် node များကို တစ်ကြိမ်လျှင် တစ်ခုသာ ဆုံးရှုံးစေသည်။
drill-label-missing = node { $nodes } တွင် label `{ $label }` မရှိသဖြင့် မည်သည့်အုပ်စုနှင့်မျှ အတူ မဆုံးရှုံးပါ။
drill-already-down = node { $nodes } ပျက်နေပြီးဖြစ်၍ ထိုနေရာတွင် ချို့ယွင်းမှု မစမ်းပါ။
drill-control-plane = control plane သည် ၎င်း၏ node များ ဆုံးရှုံးလျှင်ပင် ဆက်အလုပ်လုပ်သည်ဟု ယူဆသည်။
drill-already-short = { $workloads } တွင် ချို့ယွင်းမှု မဖြစ်မီကပင် အဆင်သင့် pod မပြည့်ပါ။ သက်ဆိုင်ရာ ရှိပြီးသော pod များကို အခြေခံ၍ အကဲဖြတ်သည်။
drill-restless = { $workloads } သည် ချို့ယွင်းမှု လုံးဝမရှိဘဲ pod များ ဆက်တိုက် ဆုံးရှုံးနေသည်။ drain ကို တန့်စေမှသာ ဇယားတွင် ပြသည်။
drill-all-on-lost-node = { $count ->
    [1] အဆင်သင့် pod တစ်ခုသာ ရှိပြီး ၎င်းသည် ဆုံးရှုံးသော node ပေါ်တွင် ရှိသည်။
   *[other] အဆင်သင့် pod { $count } ခုလုံး ဆုံးရှုံးသော node ပေါ်တွင် ရှိသည်။
}
drill-all-in-lost-group = { $count ->
    [1] အဆင်သင့် pod တစ်ခုသာ ရှိပြီး ၎င်းသည် ဆုံးရှုံးသော node များထဲမှ တစ်ခုပေါ်တွင် ရှိသည်။
   *[other] အဆင်သင့် pod { $count } ခုလုံး ဆုံးရှုံးသော node များပေါ်တွင် ရှိသည်။
}
drill-some-on-lost-node = အဆင်သင့် pod { $count } ခုအနက် { $lost } ခုသည် ဆုံးရှုံးသော node ပေါ်တွင် ရှိသည်။
drill-some-in-lost-group = အဆင်သင့် pod { $count } ခုအနက် { $lost } ခုသည် ဆုံးရှုံးသော node များပေါ်တွင် ရှိသည်။
drill-only-pod-evicted = အဆင်သင့် pod တစ်ခုသာ ရှိပြီး drain သည် အစားထိုး pod အဆင်သင့်မဖြစ်မီ pod ကို evict လုပ်သည်။
drill-some-evicted = အစားထိုး pod အဆင်သင့်မဖြစ်မီ drain က အဆင်သင့် pod { $count } ခုအနက် { $lost } ခုကို ဖယ်ရှားသည်။
drill-all-evicted = { $budgeted ->
    [yes] အစားထိုး pod အဆင်သင့်မဖြစ်မီ drain က အဆင်သင့် pod { $count } ခုလုံးကို ဖယ်ရှားပြီး ၎င်း၏ disruption budget ကလည်း ခွင့်ပြုသည်။
   *[no] disruption budget မရှိသောကြောင့် အစားထိုး pod အဆင်သင့်မဖြစ်မီ drain က အဆင်သင့် pod { $count } ခုလုံးကို ဖယ်ရှားသည်။
}
drill-preempted = `{ $by }` အတွက် နေရာရစေရန် `{ $node }` ပေါ်ရှိ ၎င်း၏ pod သည် preempt ခံရသည်။
drill-pod-lost = `{ $node }` ပေါ်ရှိ ၎င်း၏ pod ကို ဆုံးရှုံးသည်။
drill-was-short = နောက်ထပ် pod { $count } ခုသည် ချို့ယွင်းမှု မဖြစ်မီကပင် အဆင်သင့် မဖြစ်ခဲ့ပါ။
drill-toleration = Kubernetes က node ပျက်ကြောင်း သိရန် 50 စက္ကန့်ခန့် ကြာပြီး ထို့နောက် pod ၏ toleration က ၎င်းကို ထိုနေရာတွင် { $seconds } စက္ကန့် ဆက်ထားသည်။
drill-replacement-waits = အစားထိုး pod သည် စောင့်ရသည်။
drill-no-node-for-pod = ၎င်း၏ pod အသစ်ကို လက်ခံနိုင်သော node မရှိပါ။
drill-pod-stranded = ၎င်း၏ pod `{ $pod }` ကို ပျက်နေသော node မှ ဖယ်၍ မရပါ။
drill-bare-pod = controller မရှိသဖြင့် အစားထိုးပေးမည့်အရာ မရှိပါ။
drill-every-node-down = node တစ်ခုမျှ မကျန်တော့ဘဲ node အားလုံး ပျက်နေစဉ် Kubernetes က မည်သည်ကိုမျှ evict မလုပ်ပါ။
drill-zone-mostly-down = zone ၏ အများစု ပျက်နေပြီး node 50 ထက် မပိုသဖြင့် Kubernetes က ထိုနေရာရှိ pod များ evict လုပ်ခြင်းကို ရပ်ထားသည်။
drill-drain-refuses = `{ $pod }` ကို အစားထိုးပေးမည့်အရာ မရှိသဖြင့် `{ $node }` ၏ drain က ငြင်းပယ်ပြီး pod တစ်ခုမျှ evict မလုပ်ပါ။ `--force` သုံးလျှင် ထို pod အပြီးတိုင် ဆုံးရှုံးမည်။
drill-pod-never-goes = `{ $node }` ၏ drain သည် မည်သည့်အခါမျှ မထွက်သွားသော `{ $pod }` ကို စောင့်နေသည်။
drill-budget-refuses = budget `{ $budget }` က `{ $node }` မှ evict လုပ်ခြင်းကို ငြင်းပယ်သည်။ ကောင်းမွန်သော pod { $needed } ခု လိုအပ်ပြီး { $healthy } ခု ရှိသည်။
drill-several-budgets = budget { $budgets } အားလုံး `{ $pod }` နှင့် အကျုံးဝင်ပြီး Kubernetes သည် budget တစ်ခုထက်ပိုရှိသော pod ကို မည်သည့်အခါမျှ evict မလုပ်ပါ။
drill-fix-replicas = `{ $workload }` ကို replica { $count } ခုသို့ scale လုပ်ပါ။
drill-fix-spread = `{ $workload }` ၏ pod များကို `{ $label }` အလိုက် ဖြန့်ခွဲပါ။
drill-fix-honor-taints = `nodeTaintsPolicy: Honor` ဖြင့် `{ $workload }` ၏ ဖြန့်ခွဲမှုတွင် ပျက်နေသော node နှင့် cordon လုပ်ထားသော node များကို ချန်ထားစေပါ။
drill-fix-soft-spread = `ScheduleAnyway` ဖြင့် `{ $workload }` ၏ ဖြန့်ခွဲမှုကို ဦးစားပေးချက်အဖြစ် ပြောင်းပါ။
drill-fix-new-budget = `{ $workload }` အတွက် တစ်ကြိမ်လျှင် pod တစ်ခု ဖယ်ခွင့်ပြုသော disruption budget ထည့်ပါ။
drill-fix-budget = budget `{ $budget }` ကို တစ်ကြိမ်လျှင် pod တစ်ခု ဖယ်ခွင့်ပြုအောင် ပြောင်းပါ။
drill-fix-unhealthy-may-go = budget `{ $budget }` က အဆင်သင့်မဖြစ်သော pod များကို အမြဲ evict လုပ်ခွင့်ပြုစေပါ။
drill-fix-out-of-service = ဆုံးရှုံးပြီးနောက် စက်ပိတ်ထားကြောင်း သေချာအောင် စစ်ပြီးမှ ၎င်း၏ node ကို out of service ဟု သတ်မှတ်ပါ။
drill-fix-nodes = `{ $node }` ကဲ့သို့ node { $count } ခု ထပ်ထည့်ပါ။
dump-more-disagreements = … နှင့် နောက်ထပ် { $count } ခု
dump-agrees = pod { $pods } ခုကို simulator ၏ ဆုံးဖြတ်ချက်နှင့် နှိုင်းယှဉ်ရာ ကိုက်ညီသည်။
dump-disagrees = pod { $pods } ခုကို simulator ၏ ဆုံးဖြတ်ချက်နှင့် နှိုင်းယှဉ်ခဲ့သည်။ ဤနေရာများတွင် ကွဲလွဲသည်:
dump-unchecked = cluster ကြီးသဖြင့် နေရာချပြီး pod { $unchecked } ခုကို သက်ဆိုင်ရာ node နှင့် တိုက်မစစ်ခဲ့ပါ။
dump-caveats = ယူဆထားသည်များ သို့မဟုတ် simulate မလုပ်သည်များ:
dump-nearest-release = dump သည် simulate မလုပ်သော Kubernetes { $own } မှ ဖြစ်သဖြင့် အနီးဆုံး release { $used } ကို သုံးသည်။
dump-other-release = dump သည် Kubernetes { $own } မှ ဖြစ်သော်လည်း { $used } ဖြင့် simulate လုပ်သည်။ ပြောင်းရန် `lab use kubernetes { $nearest }` ဖြင့် စပါ။
dump-kept = နေရာချရန် လိုအပ်သည့် အမည်၊ label၊ image၊ resource၊ နေရာချစည်းမျဉ်းနှင့် အခြေအနေတို့ကိုသာ သိမ်းထားသည်။
dump-dropped = Secret များ၊ environment တန်ဖိုးများ၊ command line များ၊ လိပ်စာများနှင့် အခြား annotation များကို ဖယ်ထုတ်သည်။
dump-read = object { $count } ခု ဖတ်ခဲ့သည် ({ $kinds })။
dump-left-out = object { $count } ခု ချန်ခဲ့သည် ({ $kinds })။
dump-warnings = သတိပေးချက်များ:
dump-gist-disagrees-and-assumes = simulator သည် နေရာအချို့တွင် cluster အစစ်နှင့် ကွဲလွဲပြီး အချို့အရာများကို ယူဆထားသည်။
dump-gist-disagrees = simulator သည် နေရာအချို့တွင် cluster အစစ်နှင့် ကွဲလွဲသည်။
dump-gist-assumes = အချို့အရာများကို ယူဆထားသည် သို့မဟုတ် simulate မလုပ်ပါ။
dump-gist-agrees = import စစ်ဆေးမှုတွင် ကွဲလွဲချက် မတွေ့ပါ။
dump-runs-default-release = node များက release ကို မဖော်ပြသဖြင့် Kubernetes { $release } ဖြင့် run သည်။
dump-runs-own-release = ၎င်း၏ node များအတိုင်း Kubernetes { $release } ဖြင့် run သည်။
dump-runs-release = Kubernetes { $release } ဖြင့် run သည်။
dump-imported = Secret နှင့် environment တန်ဖိုးများ မပါဘဲ import လုပ်ပြီး ဖြစ်သည်။
dump-warning = သတိပေးချက်: { $problem }
dump-instructions = ဤ command ကို သင့် cluster တွင် run ပြီး ရလဒ်ကို ရွေးပါ၊ ဆွဲချပါ သို့မဟုတ် paste လုပ်ပါ:
dump-privacy = ၎င်းသည် ဤ browser ထဲတွင်သာ ရှိနေသည်။ နေရာချရန် လိုအပ်သည်ကိုသာ သိမ်းပြီး Secret၊ environment တန်ဖိုးနှင့် command line များ မပါပါ။ သင့်လက်ရှိ scenario သည် "ယခင်အလုပ်များ" အောက်တွင် ဆက်ရှိသည်။
dump-reading = { $file } ကို ဖတ်နေသည်…
dump-importing = { $file } ကို import လုပ်နေသည်…
dump-empty = ၎င်းထဲတွင် node၊ pod သို့မဟုတ် workload မရှိပါ။ `{ $command }` ဖြင့် dump ယူပါ
dump-cut-off = လိုင်း { $line } တွင် ပြတ်နေသည်။ dump ကို ပြန်ယူပါ၊ သို့မဟုတ် အားလုံးကို ကူးပါ
dump-not-a-list = လိုင်း { $line } ရှိ document တွင် `items` ရှိသော်လည်း ၎င်း၏ kind သည် `List` မဟုတ်ပါ
dump-object-too-large = လိုင်း { $line } ရှိ object သည် တစ်ခုအတွက် ကန့်သတ်ချက် { $limit } MiB အတွင်း မဆုံးပါ
dump-too-much-kept = နေရာချရန် လိုအပ်သော အပိုင်းသည် ကန့်သတ်ချက် { $limit } MiB ထက် ကျော်နေသည်။ namespace လျှော့ပြီး dump ယူပါ
dump-newer-packing = ၎င်းကို schedlab ၏ ပိုသစ်သော release ဖြင့် ချုံ့ထားသည်။ ထို release ဖြင့် ဖွင့်ပါ
dump-damaged-packing = ဤချုံ့ထားသော dump ၏ လိုင်း { $line } ပျက်နေသည်။ cluster ၏ မူရင်း dump ကို ပြန် import လုပ်ပါ
editor-is-dump = ဤအရာသည် cluster အစစ်၏ dump ဖြစ်သည်။ ထို cluster ကို ရှိရင်းအတိုင်း ကြည့်ရန် import လုပ်ပါ။ apply လုပ်လျှင် အားလုံးကို အသစ်ဖန်တီးပြီး ၎င်း၏ Secret များကို သင့် script ထဲ ထည့်မည် ဖြစ်သည်။
editor-too-large-to-check = ဤ file သည် { $limit } MiB ထက် ကြီးသဖြင့် စာရိုက်နေစဉ် မစစ်ဘဲ apply လုပ်ချိန်တွင် စစ်ဆေးသည်။
editor-needs-replacing = cluster တွင် ဤအရာ၏ အခြား version ရှိပြီး ကွာခြားသော field များကို တိုက်ရိုက် ပြောင်း၍ မရပါ။
editor-fits = node { $nodes } ခုအနက် { $feasible } ခု သင့်တော်သည်
editor-hover = `{ $field }` { $meaning }
editor-placeholder = YAML ကို ဤနေရာတွင် ရိုက်ပါ၊ paste လုပ်ပါ၊ သို့မဟုတ် + ဖြင့် နမူနာ ရွေးပါ
editor-drops-changes = သင်ပြင်ခဲ့သော စာကြောင်းများတွင် scenario လည်း ပြောင်းသွားသည်။ ဤ script ကို run လျှင် ထိုပြောင်းလဲမှုများ ပျောက်မည်။
editor-drops-these-changes = သင်ပြင်ခဲ့သော စာကြောင်းများတွင် scenario လည်း ပြောင်းသွားသည်။ ဤ script ကို run လျှင် { $lines } ကဲ့သို့ ထိုပြောင်းလဲမှုများ ပျောက်မည်။
editor-apply-hint = ဤ file ကို ရေးပြီး ယခုအချိန်တွင် apply လုပ်သည်
editor-replay-hint = ဤ file ကို နောက်ဆုံးရေးခဲ့သည့်နေရာတွင် ပြန်ရေးပြီး ယခုအချိန်အထိ ပြန် run သည်
editor-edited = ပြင်ထား
editor-edited-hint = ပြင်ထားပြီး apply မလုပ်ရသေးပါ
editor-file-line = { $file } စာကြောင်း { $line }
editor-line-column = စာကြောင်း { $line }၊ ကော်လံ { $column }
editor-yaml-editor = YAML editor
editor-script-editor = Script editor
editor-pod-yaml = Pod YAML
editor-files = File များ
editor-new-file = File အသစ်
editor-file-actions = File လုပ်ဆောင်ချက်များ
editor-apply-now = ယခု apply လုပ်ရန်
editor-replay-with-this-edit = ဤပြင်ချက်ဖြင့် ပြန် run ရန်
embed-editor = Editor
embed-iframe-advice = iframe ခွင့်ပြုသော မည်သည့်စာမျက်နှာတွင်မဆို သုံးနိုင်သည်။ အမြင့်ကို ဤအစမ်းမြင်ကွင်းနှင့် ကိုက်အောင် ပုံသေ ထားသည်။
embed-element-advice = အရွယ်အစားကို အလိုအလျောက် ချိန်ပြီး စာမျက်နှာ၏ theme ကို လိုက်သည်။ script ကိုလည်း သင့် source ထဲတွင် ဖတ်ရလွယ်အောင် ထားသည်။
embed-markdown-advice = မြှုပ်ထည့်၍ မရသော README သို့မဟုတ် ticket အတွက် ဖြစ်သည်။
embed-not-copied = browser က ကူးယူခွင့် မပြုပါ။ code ကို ရွေးပြီး ကူးယူပါ။
embed-frame-title = Kubernetes နေရာချမှု scenario
embed-link-text = ဤ scenario ကို schedlab တွင် ဖွင့်ရန်
embed-automatic = အလိုအလျောက်
embed-light = အလင်း
embed-dark = အမှောင်
embed-start-at-zero = 0:00 မှ စရန်
embed-play-at-once = ချက်ချင်း ဖွင့်ရန်
embed-read-only = ဖတ်ရန်သာ
embed-panels = Panel များ
embed-theme = Theme
embed-behaviour = လုပ်ဆောင်ပုံ
embed-iframe = Iframe
embed-element = Element
embed-markdown-link = Markdown လင့်ခ်
embed-copied = ကူးယူပြီး။
embed-embed-as = မြှုပ်ထည့်မည့်ပုံစံ
embed-code-to-paste = paste လုပ်ရန် code
embed-copy-code = code ကူးရန်
embed-preview = အစမ်းမြင်ကွင်း
embed-preview-of-embed = မြှုပ်ထည့်မှု၏ အစမ်းမြင်ကွင်း
expect-both = { $first }၊ { $second }
expect-unknown-kind = cluster တွင် kind { $kind } မရှိပါ
expect-missing = { $kind } { $name } မရှိပါ
expect-none-selected = မည်သည့် { $kind } ကိုမျှ မရွေးမိပါ
expect-selected = { $kinds } { $count } ခုကို ရွေးထားသည်
expect-passing = { $kinds } { $total } ခုအနက် { $count } ခု အောင်သည်
expect-no-domain = မည်သည့် node တွင်မျှ label { $label } မရှိပါ
expect-domain = { $label }={ $value } တွင် { $count } ခု ရှိသည်
expect-exists = { $name } ရှိသည်
expect-state = { $name } သည် { $state } ဖြစ်သည်
expect-state-on-node = { $name } သည် { $node } ပေါ်တွင် { $state } ဖြစ်သည်
expect-not-ready = { $name } သည် အဆင်သင့် မဖြစ်ပါ
expect-eviction = { $name } ကို { $time } တွင် evict လုပ်မည်
expect-cordoned = { $name } ကို cordon လုပ်ထားသည်
expect-no-taint = { $name } တွင် taint မရှိပါ
expect-taints = { $name } တွင် taint { $taints } ရှိသည်
expect-replicas = { $name } သည် { $wanted } ခု လိုချင်ပြီး { $existing } ခု ရှိကာ { $updated } ခု update ဖြစ်၍ { $ready } ခု အဆင်သင့် ဖြစ်သည်
expect-labels = { $name } တွင် label [{ $labels }] ရှိသည်
expect-condition = { $name } တွင် { $condition }={ $status } ရှိသည်
expect-no-condition = { $name } တွင် condition { $condition } မရှိပါ
expect-node-cut-off = { $node } အဆက်ပြတ်နေသည်
expect-node-gone = node { $node } မရှိတော့ပါ
expect-replicas-cut-off = { $name } ၏ အဆင်သင့် pod { $count } ခုသည် အဆက်ပြတ်နေသော သို့မဟုတ် မရှိတော့သော node ပေါ်တွင် ရှိသည်
expect-field = { $name } ၏ { $path } မှာ { $found } ဖြစ်သည်
expect-field-differs = { $name } ၏ { $path } မှာ { $found } ဖြစ်နေပြီး { $wanted } ဖြစ်သင့်သည်
expect-no-field = { $name } တွင် { $path } မရှိပါ
expect-field-error = { $name } မှ { $path } ကို ဖတ်၍ မရပါ: { $error }
expect-waits-to-hold = မျှော်မှန်းချက်သည် နောက်ဆုံး { $time } တွင် ပြည့်မီရမည်: { $found }။
expect-waits-while-holding = မျှော်မှန်းချက် ပြည့်မီနေပြီး { $time } အထိ ဆက်ပြည့်မီရမည်: { $found }။
expect-only-cut-off = { $time } တွင် အဆက်ပြတ်နေသော သို့မဟုတ် မရှိတော့သော node ပေါ်ရှိ pod များကို ထည့်တွက်မှသာ `--ready` ပြည့်မီခဲ့သည်။ Kubernetes က ၎င်းတို့ကို Ready ဟု ပြနေဆဲဖြစ်သော်လည်း မည်သူ့ကိုမျှ ဝန်ဆောင်မှု မပေးပါ။ ၎င်းတို့ကို ရပ်နေသည်ဟု တွက်ရန် `--serving` ကို သုံးပါ။

fate-will-be-evicted = `{ $pod }` ကို { $at } တွင် evict လုပ်မည် ဖြစ်သည်။
fate-evicted = `{ $pod }` ကို { $at } တွင် `{ $node }` မှ evict လုပ်ခဲ့သည်။
fate-timer = { $landed ->
    [yes] { $event } { $at } တွင် ရောက်လာချိန်၌ taint `{ $taint }` နှင့် ကြုံခဲ့ပြီး ၎င်း၏ toleration က { $seconds } စက္ကန့် ခွင့်ပြုခဲ့သည်။
   *[no] { $event } { $at } တွင် taint `{ $taint }` နှင့် ကြုံခဲ့ပြီး ၎င်း၏ toleration က { $seconds } စက္ကန့် ခွင့်ပြုခဲ့သည်။
}
fate-timer-default = { $landed ->
    [yes] { $event } { $at } တွင် ရောက်လာချိန်၌ taint `{ $taint }` နှင့် ကြုံခဲ့ပြီး ၎င်း၏ toleration က Kubernetes ၏ မူလသတ်မှတ်ချက်အတိုင်း { $seconds } စက္ကန့် ခွင့်ပြုခဲ့သည်။
   *[no] { $event } { $at } တွင် taint `{ $taint }` နှင့် ကြုံခဲ့ပြီး ၎င်း၏ toleration က Kubernetes ၏ မူလသတ်မှတ်ချက်အတိုင်း { $seconds } စက္ကန့် ခွင့်ပြုခဲ့သည်။
}
fate-timer-untolerated = { $landed ->
    [yes] { $event } { $at } တွင် ရောက်လာချိန်၌ taint `{ $taint }` နှင့် ကြုံခဲ့ပြီး ကိုက်ညီသော toleration မရှိပါ။
   *[no] { $event } { $at } တွင် taint `{ $taint }` နှင့် ကြုံခဲ့ပြီး ကိုက်ညီသော toleration မရှိပါ။
}
fate-countdown-unmoved = ၎င်း၏ toleration များက ယခု { $seconds } စက္ကန့် ခွင့်ပြုသော်လည်း Kubernetes သည် စတင်ပြီးသော အချိန်ရေတွက်မှုကို မရွှေ့ပါ။
fate-first-toleration-decides = `{ $later }` လည်း ကိုက်ညီသော်လည်း ၎င်းကို လုံးဝ မဖတ်ပါ။ စာရင်းထဲတွင် ပထမဆုံး ကိုက်ညီသည့် `{ $first }` က ဆုံးဖြတ်သည်။
fate-scheduler-ignores-seconds = scheduler သည် `tolerationSeconds` ကို လျစ်လျူရှုသဖြင့် ထိုသို့သော pod ကို ထို node ပေါ်တွင် ထပ်မံ နေရာချနိုင်သည်။
fate-stays = `{ $pod }` သည် `{ $taint }` ကို အချိန်အကန့်အသတ်မရှိ tolerate လုပ်သဖြင့် `{ $node }` ပေါ်တွင် ဆက်ရှိနေသည်။
fate-preempted = `{ $node }` ပေါ်တွင် `{ $by }` အတွက် နေရာရစေရန် scheduler က `{ $pod }` ကို { $at } တွင် preempt လုပ်ခဲ့သည်။ နေရာယူသူ၏ priority မှာ { $priority } ဖြစ်ပြီး ဤ pod ၏ priority မှာ { $own } ဖြစ်သည်။
fate-deleted = `{ $pod }` ကို { $at } တွင် command ဖြင့် ဖျက်ခဲ့သည်။
fate-eviction-api = `{ $pod }` ကို `kubectl drain` ကဲ့သို့ eviction API မှတစ်ဆင့် { $at } တွင် `{ $node }` မှ evict လုပ်ခဲ့သည်။
fate-surplus = { $kind } `{ $owner }` သည် လိုသည်ထက် pod ပိုနေသဖြင့် ၎င်း၏ `{ $pod }` ကို { $at } တွင် ဖျက်ခဲ့သည်။
fate-outdated = { $kind } `{ $owner }` သည် template အသစ်အတွက် နေရာပေးရန် ၎င်း၏ `{ $pod }` ကို { $at } တွင် ဖျက်ခဲ့သည်။
fate-misplaced = { $kind } `{ $owner }` သည် ၎င်း၏ `{ $pod }` ကို { $at } တွင် ဖျက်ခဲ့သည်။ pod ရှိရာ node သည် selector နှင့် မကိုက်ညီတော့သောကြောင့် သို့မဟုတ် pod က tolerate မလုပ်သော NoExecute taint ရှိနေသောကြောင့် ဖြစ်သည်။
fate-failed = `{ $pod }` ရပ်သွားသဖြင့် ၎င်း၏ { $kind } `{ $owner }` က { $at } တွင် ဖျက်ခဲ့သည်။
fate-job-stopped = { $kind } `{ $owner }` မအောင်မြင်ခဲ့သဖြင့် ၎င်း၏ `{ $pod }` ကို { $at } တွင် ဖျက်ခဲ့သည်။
fate-owner-deleted = { $kind } `{ $owner }` ကို ဖျက်လိုက်သဖြင့် ၎င်း၏ `{ $pod }` ကို garbage collector က { $at } တွင် ဖျက်ခဲ့သည်။
fate-namespace-deleted = `{ $pod }` ကို ၎င်း၏ namespace နှင့်အတူ { $at } တွင် ဖျက်ခဲ့သည်။
fate-node-deleted = node `{ $node }` မရှိသဖြင့် pod garbage collector က `{ $pod }` ကို { $at } တွင် ဖယ်ရှားခဲ့သည်။
fate-out-of-service = `{ $node }` သည် out-of-service ဖြစ်နေသဖြင့် pod garbage collector က `{ $pod }` ကို { $at } တွင် ဖယ်ရှားခဲ့သည်။
fate-manifest-removed = `{ $node }` ပေါ်ရှိ ၎င်း၏ file ကို ဖယ်ရှား သို့မဟုတ် ပြောင်းလဲလိုက်သဖြင့် `{ $pod }` ကို { $at } တွင် ရပ်ခဲ့သည်။
fate-too-many-finished = pod garbage collector သည် ပြီးဆုံးသွားသော pod များကို အကန့်အသတ်ဖြင့်သာ သိမ်းထားသဖြင့် `{ $pod }` ကို { $at } တွင် ဖယ်ရှားခဲ့သည်။
fate-waits-for-finalizers = ၎င်း၏ finalizer များကို မဖယ်ရှားမချင်း ဆက်ရှိနေမည် ဖြစ်သည်။
fate-shutting-down = ၎င်းသည် ပိတ်နေဆဲဖြစ်ပြီး မရပ်မချင်း `{ $node }` ပေါ်တွင် နေရာယူထားသည်။
fate-stop-unconfirmed = ရပ်သွားပြီဖြစ်ကြောင်း `{ $node }` က အတည်မပြုနိုင်သဖြင့် Terminating အဖြစ် ဆက်ရှိနေသည်။ node ပြန်ရောက်လာချိန်၊ ဖျက်ခံရချိန် သို့မဟုတ် out-of-service taint ရချိန်တွင် ထိုအခြေအနေ ပြီးဆုံးသည်။
fate-waits-for-collector = ၎င်းကို ရပ်ပေးမည့် node `{ $node }` မရှိသဖြင့် pod garbage collector ကို စောင့်နေသည်။
fate-finished = `{ $pod }` သည် { $at } တွင် အလုပ်ပြီးဆုံးခဲ့ပြီး မည်သည့် resource ကိုမျှ ယူမထားပါ။
fate-node-cut-off = `{ $node }` အဆက်ပြတ်နေသဖြင့် `{ $pod }` run နေခြင်း ရှိမရှိ control plane က မသိနိုင်ပါ။
fate-replaced = ၎င်းကို `{ $node }` ပေါ်ရှိ `{ $pod }` ဖြင့် အစားထိုးခဲ့သည်။
fate-replaced-by-pending = ၎င်းကို node မရသေးသော `{ $pod }` ဖြင့် အစားထိုးခဲ့သည်။
fate-not-replaced = ၎င်းကို ပိုင်ဆိုင်သော controller မရှိသဖြင့် အစားထိုးမည် မဟုတ်ပါ။
filter-counts-nominated = { $reason } ဤ node အတွက် လျာထားသော { $pods } ကိုပါ ထည့်တွက်ထားသည်။
filter-no-node-examined = မည်သည့် node ကိုမျှ မစစ်ဆေးပါ: { $refusal }။
filter-without-pre-filter = profile က `preFilter` မပါဘဲ ၎င်း၏ filter ကို run သဖြင့် `{ $plugin }` မအောင်မြင်ပါ။
filter-named-elsewhere = `nodeName` က pod ကို `{ $node }` သို့ ပို့သည်။
filter-cordoned = node ကို cordon လုပ်ထားသည်။
filter-taint = `{ $taint }` အတွက် toleration မရှိပါ။
filter-taint-key-case = `{ $taint }` အတွက် toleration မရှိပါ။ pod သည် key `{ $key }` ကို tolerate လုပ်ထားပြီး စာလုံးအကြီးအသေး တူရန် လိုသည်။
filter-taint-empty-value = `{ $taint }` အတွက် toleration မရှိပါ။ pod သည် `{ $key }` ကို တန်ဖိုးအလွတ်ဖြစ်မှသာ tolerate လုပ်သည်။
filter-taint-other-value = `{ $taint }` အတွက် toleration မရှိပါ။ pod သည် တန်ဖိုးမတူသော `{ $key }={ $value }` ကို tolerate လုပ်သည်။
filter-taint-out-of-range = { $above ->
    [yes] `{ $taint }` အတွက် toleration မရှိပါ။ pod သည် `{ $key }` ကို တန်ဖိုး { $value } ထက် ကြီးမှသာ tolerate လုပ်သည်။
   *[no] `{ $taint }` အတွက် toleration မရှိပါ။ pod သည် `{ $key }` ကို တန်ဖိုး { $value } ထက် ငယ်မှသာ tolerate လုပ်သည်။
}
filter-taint-no-number = { $above ->
    [yes] `{ $taint }` အတွက် toleration မရှိပါ။ pod သည် `{ $key }` ကို တန်ဖိုး { $value } ထက် ကြီးမှသာ tolerate လုပ်ပြီး taint ၏ တန်ဖိုးမှာ ရိုးရိုးကိန်းပြည့် မဟုတ်ပါ။
   *[no] `{ $taint }` အတွက် toleration မရှိပါ။ pod သည် `{ $key }` ကို တန်ဖိုး { $value } ထက် ငယ်မှသာ tolerate လုပ်ပြီး taint ၏ တန်ဖိုးမှာ ရိုးရိုးကိန်းပြည့် မဟုတ်ပါ။
}
filter-taint-other-effect = `{ $taint }` အတွက် toleration မရှိပါ။ pod သည် `{ $key }` ကို effect `{ $effect }` ဖြင့်သာ tolerate လုပ်သည်။
filter-taint-any-key-other-effect = `{ $taint }` အတွက် toleration မရှိပါ။ pod သည် key အားလုံးကို effect `{ $effect }` ဖြင့်သာ tolerate လုပ်သည်။
filter-selector-other-value = `nodeSelector` က `{ $key }={ $value }` ကို တောင်းသော်လည်း node တွင် `{ $key }={ $found }` ရှိသည်။
filter-selector-no-label = `nodeSelector` က `{ $key }={ $value }` ကို တောင်းသော်လည်း node တွင် `{ $key }` label မရှိပါ။
filter-affinity-alternative = ရွေးစရာ { $count } ခုအနက် အမှတ် { $number }: { $reason }
filter-affinity-names-other = Node affinity က pod ကို { $nodes } နှင့် အမည်ဖြင့် ချည်ထားသည်။
filter-affinity-no-terms = { $added ->
    [yes] profile ၏ `addedAffinity` တွင် term မရှိသဖြင့် မည်သည့် node နှင့်မျှ မကိုက်ညီပါ။
   *[no] Node affinity တွင် term မရှိသဖြင့် မည်သည့် node နှင့်မျှ မကိုက်ညီပါ။
}
filter-affinity-empty-term = { $added ->
    [yes] profile ၏ `addedAffinity` တွင် term အလွတ်တစ်ခု ရှိပြီး ၎င်းသည် မည်သည့် node နှင့်မျှ မကိုက်ညီပါ။
   *[no] Node affinity တွင် term အလွတ်တစ်ခု ရှိပြီး ၎င်းသည် မည်သည့် node နှင့်မျှ မကိုက်ညီပါ။
}
filter-affinity-faulty-term = { $added ->
    [yes] profile ၏ `addedAffinity` တွင် တန်ဖိုးမှားနေသော term ရှိပြီး ၎င်းသည် မည်သည့် node နှင့်မျှ မကိုက်ညီပါ။
   *[no] Node affinity တွင် တန်ဖိုးမှားနေသော term ရှိပြီး ၎င်းသည် မည်သည့် node နှင့်မျှ မကိုက်ညီပါ။
}
filter-affinity-other-name = { $added ->
    [yes] profile ၏ `addedAffinity` က `{ $rule }` ကို တောင်းသော်လည်း node ၏ အမည်မှာ `{ $node }` ဖြစ်သည်။
   *[no] Node affinity က `{ $rule }` ကို တောင်းသော်လည်း node ၏ အမည်မှာ `{ $node }` ဖြစ်သည်။
}
filter-affinity-other-value = { $added ->
    [yes] profile ၏ `addedAffinity` က `{ $rule }` ကို တောင်းသော်လည်း node တွင် `{ $key }={ $found }` ရှိသည်။
   *[no] Node affinity က `{ $rule }` ကို တောင်းသော်လည်း node တွင် `{ $key }={ $found }` ရှိသည်။
}
filter-affinity-no-label = { $added ->
    [yes] profile ၏ `addedAffinity` က `{ $rule }` ကို တောင်းသော်လည်း node တွင် `{ $key }` label မရှိပါ။
   *[no] Node affinity က `{ $rule }` ကို တောင်းသော်လည်း node တွင် `{ $key }` label မရှိပါ။
}
filter-too-many-pods = node ပြည့်နေသည်။ အများဆုံး pod { $most } ခု ထားနိုင်ပြီး { $used } ခု ရှိနေသည်။
filter-resource-absent = pod က { $wanted } တောင်းသော်လည်း node တွင် လုံးဝ မရှိပါ။
filter-node-too-small = pod က { $wanted } တောင်းသော်လည်း node တစ်ခုလုံးတွင် { $whole } သာ ရှိသည်။
filter-resource-in-use = pod က { $wanted } တောင်းသော်လည်း node တွင် { $whole } အနက် { $free } သာ အားသည်။
filter-host-port = Host port { $port }/{ $protocol } ကို `{ $pod }` က ယူထားသည်။
filter-place-node = ဤ node ပေါ်တွင်
filter-place-domain = `{ $key }={ $value }` တွင်
filter-pod-affinity-no-label = Pod affinity သည် node များကို `{ $key }` ဖြင့် အုပ်စုဖွဲ့သော်လည်း ဤ node တွင် ထို label မရှိပါ။
filter-pod-affinity = { $count ->
    [1] Pod affinity အရ namespace `{ $namespace }` မှ { $selectors } ပါသော pod တစ်ခု { $place } ရှိရန် လိုသော်လည်း မရှိပါ။
   *[other] Pod affinity အရ namespace `{ $namespace }` မှ { $selectors } အားလုံးကို တစ်ခုတည်းဖြင့် ပြည့်မီသော pod { $place } ရှိရန် လိုသော်လည်း မရှိပါ။
}
filter-pod-affinity-namespaces = { $count ->
    [1] Pod affinity အရ ၎င်းဖော်ပြထားသော namespace များမှ { $selectors } ပါသော pod တစ်ခု { $place } ရှိရန် လိုသော်လည်း မရှိပါ။
   *[other] Pod affinity အရ ၎င်းဖော်ပြထားသော namespace များမှ { $selectors } အားလုံးကို တစ်ခုတည်းဖြင့် ပြည့်မီသော pod { $place } ရှိရန် လိုသော်လည်း မရှိပါ။
}
filter-anti-affinity = Anti-affinity က ၎င်းကို `{ $selector }` ပါသော pod များနှင့် ခွဲထားပြီး `{ $pod }` သည် { $place } ရှိနေသည်။
filter-anti-affinity-unnamed = Anti-affinity က ၎င်းကို `{ $selector }` ပါသော pod များနှင့် ခွဲထားပြီး ထိုသို့သော pod တစ်ခု { $place } ရှိနေသည်။
filter-anti-affinity-of-other = `{ $pod }` သည် { $place } ရှိနေပြီး ၎င်း၏ anti-affinity က `{ $selector }` ပါသော pod များကို တားထားသည်။
filter-spread-no-label = pod ကို `{ $key }` အလိုက် ဖြန့်ထားသော်လည်း node တွင် ထို label မရှိပါ။
filter-spread-count = `{ $domain }` တွင် { $count } ခု
filter-spread-skew = `{ $domain }` တွင် နေရာချပါက `{ $key }` အလိုက် skew သည် { $skew } ဖြစ်လာမည်ဖြစ်ပြီး `maxSkew` မှာ { $max } ဖြစ်သည်။ `{ $selector }` ပါသော pod များမှာ { $counts } ရှိသည်။
filter-spread-too-few-domains = `{ $domain }` တွင် နေရာချပါက `{ $key }` အလိုက် skew သည် { $skew } ဖြစ်လာမည်ဖြစ်ပြီး `maxSkew` မှာ { $max } ဖြစ်သည်။ `{ $selector }` ပါသော pod များမှာ { $counts } ရှိသည်။ `minDomains` မှာ { $min_domains } ဖြစ်သဖြင့် လိုနေသော domain တွင် 0 ခု ရှိသည်ဟု တွက်သည်။
filter-spread-by-profile = { $reason } ထိုစည်းမျဉ်းသည် profile ၏ `defaultConstraints` ထဲမှ တစ်ခု ဖြစ်သည်။
filter-disk-taken = disk `{ $disk }` ကို node တစ်ခုပေါ်တွင် မျှသုံး၍ မရဘဲ `{ $pod }` က ယူထားသည်။
filter-claim-taken = claim `{ $claim }` သည် `ReadWriteOncePod` ဖြစ်ပြီး `{ $pod }` က ယူထားသည်။
filter-claim-driver-missing = claim `{ $claim }` လိုအပ်သော driver `{ $driver }` သည် node တွင် မရှိပါ။
filter-disk-driver-missing = disk တစ်ခု လိုအပ်သော driver `{ $driver }` သည် node တွင် မရှိပါ။
filter-claim-attach-limit = claim `{ $claim }` လိုအပ်သော driver `{ $driver }` သည် ဤ node တွင် အများဆုံး { $limit } ခုသာ attach လုပ်သည်။ { $used } ခု ရှိပြီးဖြစ်ကာ pod က { $added } ခု ထပ်တိုးသည်။
filter-disk-attach-limit = disk တစ်ခု လိုအပ်သော driver `{ $driver }` သည် ဤ node တွင် အများဆုံး { $limit } ခုသာ attach လုပ်သည်။ { $used } ခု ရှိပြီးဖြစ်ကာ pod က { $added } ခု ထပ်တိုးသည်။
filter-volume-affinity = claim `{ $claim }` က pod ကို ၎င်း၏ volume `{ $volume }` ရှိရာ { $place } နှင့် ချည်ထားသည်။ { $node }
filter-volume-zone = claim `{ $claim }` က pod ကို label များအရ ၎င်း၏ volume `{ $volume }` ရှိရာ { $place } နှင့် ချည်ထားသည်။ { $node }
filter-volume-made-elsewhere = claim `{ $claim }` ၏ volume ကို `{ $node }` အတွက် ဖန်တီးနေသည်။
filter-no-free-volume = claim `{ $claim }` သည် ဤ node တွင် အားနေသော { $size } volume ကို မတွေ့ဘဲ class `{ $class }` ကလည်း ဖန်တီးမပေးပါ။
filter-no-suitable-volume = claim `{ $claim }` သည် ဤ node တွင် အားနေသော { $size } volume ကို မတွေ့ဘဲ class `{ $class }` ကလည်း ဖန်တီးမပေးပါ။ { $nearest }
filter-class-topology = claim `{ $claim }` ၏ class `{ $class }` သည် { $places } အတွက်သာ volume ဖန်တီးသည်။ { $node }
filter-class-topology-empty = claim `{ $claim }` သုံးသော class `{ $class }` ၏ `allowedTopologies` သည် မည်သည့် node နှင့်မျှ မကိုက်ညီပါ။
filter-class-little-room = claim `{ $claim }` သည် { $size } လိုသော်လည်း class `{ $class }` က ဤ node တွင် { $room } စာ နေရာရှိသည်ဟု ဖော်ပြသည်။
filter-class-no-room = claim `{ $claim }` သည် { $size } လိုသော်လည်း class `{ $class }` က ဤ node တွင် နေရာမရှိဟု ဖော်ပြသည်။
fit-more = `{ $workload }` ၏ replica နောက်ထပ် { $count } ခု ဆံ့ပြီး စုစုပေါင်း { $total } ခု ဖြစ်သည်။
fit-more-pods = `{ $workload }` တွင် ဖော်ပြထားသည့် pod မျိုး နောက်ထပ် { $count } ခု ဆံ့သည်။
fit-none = `{ $workload }` ၏ pod နောက်ထပ် မဆံ့တော့ပါ။
fit-at-least = `{ $workload }` ၏ pod နောက်ထပ် အနည်းဆုံး { $count } ခု ဆံ့သည်။ simulator ၏ ကန့်သတ်ချက်ကြောင့် ထိုနေရာတွင် ရေတွက်မှု ရပ်ခဲ့သည်။
fit-short = `{ $workload }` သည် ယခုပင် မပြည့်ပါ။ ၎င်း၏ pod { $count } ခု နေရာမရဘဲ ရှိသည်။
fit-resource = node { $count } ခုတွင် `{ $resource }` ကုန်သွားသည်: { $nodes }။
fit-pod-slots = node { $count } ခုတွင် ခွင့်ပြုသော pod အရေအတွက် ပြည့်နေသည်: { $nodes }။
fit-host-ports = node { $count } ခုတွင် pod လိုအပ်သော host port မအားပါ: { $nodes }။
fit-anti-affinity = node { $count } ခုတွင် pod anti-affinity က ထပ်ခွင့်မပြုပါ: { $nodes }။
fit-volumes = node { $count } ခုတွင် နောက် pod သည် ၎င်း၏ volume များကို မရနိုင်ပါ: { $nodes }။
fit-spread = node { $count } ခုတွင် topology spread က ထပ်ခွင့်မပြုပါ: { $nodes }။
fit-closed = node { $count } ခုသည် taint၊ cordon၊ label သို့မဟုတ် affinity ကြောင့် pod ကို လက်မခံပါ: { $nodes }။
fit-quota = quota တစ်ခု ကုန်သွားသည်: { $refusal }
fit-refused = API server က နောက် pod ကို ငြင်းပယ်သည်: { $refusal }
fit-kubelet = node `{ $node }` က နောက် pod ကို လက်မခံပါ: { $refusal }
fit-no-kubelet = pod က သတ်မှတ်ထားသော node `{ $node }` သည် အဆက်ပြတ်နေသည် သို့မဟုတ် မရှိပါ။
fit-volume-not-made = node တစ်ခုတွင် နောက် pod အတွက် နေရာရှိသော်လည်း ၎င်း၏ volume ကို ဖန်တီးမပေးပါ။
fit-no-nodes = cluster တွင် node မရှိပါ။
fit-not-created = controller က နောက် pod ကို မဖန်တီးပါ။
fit-preemption = priority နိမ့်သော pod များကို preempt လုပ်ပါက ပိုဆံ့မည် ဖြစ်သည်။ ၎င်းတို့ကို ထည့်မတွက်ထားပါ။
fit-owner = `{ $name }` ကို `{ $workload }` က ပိုင်သဖြင့် အဖြေသည် ထို workload အတွက် ဖြစ်သည်။
fit-rollout = rollout မပြီးသေးပါ။ ဤအရေအတွက်သည် လက်ရှိ pod အားလုံးအပြင် နောက်ဆုံး template ဖြင့် ဆံ့မည့် အရေအတွက် ဖြစ်သည်။
fit-daemon-set = DaemonSet သည် node တစ်ခုလျှင် pod တစ်ခု run ပြီး scale လုပ်၍ မရပါ။ ဤအရေအတွက်သည် နေရာ မည်မျှကျန်သည်ကိုသာ ပြသည်။
fit-ordered = ဤ StatefulSet သည် ရှေ့မှ pod အားလုံး ready ဖြစ်မှသာ နောက် pod ကို ဖန်တီးသည်။
fit-terminating = pod { $count } ခု ပိတ်နေဆဲ ဖြစ်သည်။ မပျောက်မချင်း ထိုနေရာကို ယူထားသည်ဟု တွက်သည်။
fit-cut-off = pod အသစ်များအနက် { $count } ခုသည် အဆက်ပြတ်နေသော node သို့ ရောက်မည်ဖြစ်ပြီး ထိုနေရာတွင် စတင်မည် မဟုတ်ပါ။
form-memory-request-and-limit = pod ၏ request မှာ { $request } ဖြစ်ပြီး limit မှာ { $limit } ဖြစ်သည်။
form-memory-request = pod ၏ request မှာ { $request } ဖြစ်ပြီး limit မရှိပါ။
form-memory-limit = pod တွင် memory request မရှိဘဲ limit မှာ { $limit } ဖြစ်သည်။
form-memory-unbounded = pod တွင် memory request ရော limit ပါ မရှိပါ။
form-memory-format = 512Mi သို့မဟုတ် 3Gi ပုံစံဖြင့် ရေးပါ။
form-memory-room = ၎င်း၏ node တွင် pod များအတွက် { $allocatable } ရှိပြီး အခြား pod များက { $taken } သုံးနေသည်။ မလောက်တော့သော kubelet သည် 10 စက္ကန့်အတွင်း pod များကို evict လုပ်သည်။
form-memory-title = { $pod } သုံးသော memory
form-taint-title = { $node } ကို taint တပ်ရန်
form-label-title = { $node } ကို label တပ်ရန်
form-capacity-title = { $node } ၏ capacity
form-next-free-name = အားနေသော နောက်အမည်
form-optional = မဖြည့်လည်း ရသည်
form-control-plane-hint = ၎င်း၏ taint အပါအဝင်
form-no-schedule-hint = pod အသစ်များကို တားသည်
form-prefer-no-schedule-hint = ရှောင်သော်လည်း ခွင့်ပြုသည်
form-no-execute-hint = run နေသော pod များကိုပါ evict လုပ်သည်
form-cancel = မလုပ်တော့ပါ
form-name = အမည်
form-zone = Zone
form-labels = Label များ
form-control-plane = Control plane
form-add-node = Node ထည့်ရန်
form-key = Key
form-value = တန်ဖိုး
form-effect = Effect
form-save-taint = Taint သိမ်းရန်
form-add-taint = Taint ထည့်ရန်
form-save-label = Label သိမ်းရန်
form-add-label = Label ထည့်ရန်
form-another-resource = အခြား resource
form-save-capacity = Capacity သိမ်းရန်
form-memory = Memory
form-set-memory-use = Memory သုံးစွဲမှု သတ်မှတ်ရန်
form-rename = အမည်ပြောင်းရန်
gate-clearing-nominated-node-name-after-binding = pod ကို bind လုပ်လျှင် ၎င်း၏ `nominatedNodeName` ကို ရှင်းပစ်သည်။
gate-deployment-replica-set-terminating-replicas = Deployment နှင့် ReplicaSet များသည် ပိတ်နေဆဲ pod များကို ရေတွက်သည်။
gate-match-label-keys-in-pod-topology-spread-selector-merge = API server သည် spread constraint ၏ `matchLabelKeys` ကို ၎င်း၏ selector ထဲသို့ ရေးထည့်သည်။
gate-max-unavailable-stateful-set = StatefulSet ၏ rolling update သည် pod အများအပြားကို တစ်ပြိုင်နက် ရပ်နိုင်သည်။
gate-mutable-pod-resources-for-suspended-jobs = ဆိုင်းငံ့ထားသော Job ၏ resource များကို ပြင်နိုင်သည်။
gate-mutable-scheduling-directives-for-suspended-jobs = ဆိုင်းငံ့ထားသော Job ၏ နေရာချစည်းမျဉ်းများကို run ပြီးနောက်တွင်ပင် ပြင်နိုင်သည်။
gate-nominated-node-name-for-expectation = scheduler သည် bind လုပ်ရန် စောင့်နေသော pod အတွက် node တစ်ခု လျာထားပေးသည်။
gate-pod-level-resources = pod တစ်ခုလုံးအတွက် resource များကို request လုပ်နိုင်သည်။
gate-pod-topology-labels-admission = bind လုပ်ပြီးသော pod သည် ၎င်း၏ node မှ zone နှင့် region label များကို ရသည်။
gate-taint-toleration-comparison-operators = toleration များသည် `Gt` နှင့် `Lt` ဖြင့် ကိန်းများကို နှိုင်းယှဉ်နိုင်သည်။
goal-in-trial = `{ $command }` ကို စမ်းကြည့်ရာတွင်: { $found }
goal-never-finishes = စစ်ဆေးမှုထဲရှိ command တစ်ခု မည်သည့်အခါမျှ မပြီးဆုံးပါ
goal-too-busy = cluster ကြီးလွန်း သို့မဟုတ် အလုပ်များလွန်းသဖြင့် စစ်ဆေးမှု မပြီးနိုင်ပါ
goal-command-fails = `{ $command }` မအောင်မြင်ပါ
goal-unreadable = သင်ခန်းစာ၏ စစ်ဆေးမှုကို ဖတ်၍ မရပါ: { $problem }
goal-command-failed = `{ $command }` မအောင်မြင်ခဲ့ပါ
group-example = ဥပမာ `{ $node }` တွင်: { $reason }
headline-and-more = { $reason } (နောက်ထပ် { $count } ခု)
headline-not-examined = မစစ်ဆေးထားပါ
headline-taints-not-filtered = ခွင့်ပြုသည်: `{ $key }` ကို tolerate မလုပ်သော်လည်း ဤ profile သည် taint ဖြင့် မစစ်ထုတ်ပါ
headline-tolerated-for = { $seconds } စက္ကန့် tolerate လုပ်သည်
headline-avoided = ခွင့်ပြုသော်လည်း ရှောင်သည်: `{ $key }` ကို tolerate မလုပ်ပါ
headline-taints-not-scored = အဆင်ပြေသည်: `{ $key }` ကို tolerate မလုပ်သော်လည်း ဤ profile သည် taint ဖြင့် အမှတ်မပေးပါ
headline-fits = အဆင်ပြေသည်
headline-all-tolerated = အဆင်ပြေသည်: taint အားလုံးကို tolerate လုပ်သည်
headline-named = `nodeName` ဖြင့် သတ်မှတ်ထားသဖြင့် scheduler ကို ကျော်သည်
headline-skew = `{ $key }` အလိုက် skew သည် { $skew } ဖြစ်လာမည်ဖြစ်ပြီး `maxSkew` မှာ { $max } ဖြစ်သည်။
headline-no-volume = claim `{ $claim }` သည် ဤ node တွင် အားနေသော volume မတွေ့ပါ။
holder-terminating = `{ $pod }` သည် ပိတ်နေဆဲဖြစ်ပြီး မပျောက်မချင်း နေရာယူထားသည်။
holder-older-replica = ပိတ်ဆို့နေသော `{ $pod }` သည် တူညီသော { $kind } `{ $name }` ၏ replica အဟောင်း ဖြစ်သည်။ ဤ pod ကဲ့သို့ pod အသစ်များ လုံလောက်စွာ ready မဖြစ်မချင်း rollout က ၎င်းကို ဆက်ထားသည်။
holder-older-replica-amount = ထိုနေရာတွင် { $amount } ယူထားသော `{ $pod }` သည် တူညီသော { $kind } `{ $name }` ၏ replica အဟောင်း ဖြစ်သည်။ ဤ pod ကဲ့သို့ pod အသစ်များ လုံလောက်စွာ ready မဖြစ်မချင်း rollout က ၎င်းကို ဆက်ထားသည်။
holder-replica = `{ $pod }` သည် တူညီသော { $kind } `{ $name }` ၏ အခြား replica ဖြစ်သဖြင့် replica အချင်းချင်း ပိတ်ဆို့နေသည်။
holder-replica-for-each-domain = `{ $pod }` သည် တူညီသော { $kind } `{ $name }` ၏ အခြား replica ဖြစ်သဖြင့် replica တိုင်းအတွက် သီးခြား `{ $key }` တစ်ခုစီ လိုသည်။
holder-workload = `{ $pod }` ကို { $kind } `{ $name }` က ပိုင်သည်။
holder-daemons = DaemonSet များက ထိုနေရာတွင် { $pods } အတွက် { $amount } ယူထားသည်။ ထို့ကြောင့် အမျိုးအစားတူ node အသစ်တွင်ပင် အများဆုံး { $left } သာ ကျန်သည်။
holder-daemon-has-no-place = Kubernetes သည် DaemonSet ၏ pod အတွက် နေရာချန်မထားဘဲ အခြား pod များက အရင်ယူသွားသည်။ တစ်ခုကို preempt လုပ်ရန် ထို pod များထက် မြင့်သော priority လိုသည်။
holder-places = `{ $node }` ပေါ်ရှိ နေရာများကို { $pods } က ယူထားသည်။ ဘာမျှ request မလုပ်လျှင်ပင် pod တိုင်း တစ်နေရာစီ ယူသည်။
holder-requests = `{ $node }` ပေါ်တွင် ၎င်းကို { $shares } က ယူထားသည်။ scheduler သည် pod များ အမှန်သုံးသည့် ပမာဏကို မဟုတ်ဘဲ request လုပ်သည့် ပမာဏကို တွက်သည်။
holder-share = `{ $pod }` ({ $amount })
imported-in-namespace = { $namespace }: { $sentence }
imported-makes-pods = { $kind } `{ $name }` သည် dump ထဲတွင် မပါသော pod { $count } ခုကို ဖန်တီးသည်။
imported-deleted = `{ $pod }` ကို ချက်ချင်း ဖျက်သည်။ မည်သူဖျက်သည်ကို `lab why` က ပြသည်။
imported-placed = `{ $pod }` သည် node မရသေးသဖြင့် `{ $node }` ပေါ်တွင် နေရာချသည်။
imported-not-started = `{ $pod }` မစတင်ရသေးပါ။ volume များ ရသည်နှင့် simulator က စတင်ပေးသည်။
imported-misplaced = `{ $pod }` သည် `{ $node }` ပေါ်တွင် ဆက်ရှိနေသော်လည်း ယခုဆိုလျှင် ထိုနေရာတွင် schedule လုပ်၍ ရမည် မဟုတ်ပါ။ { $reason }
imported-was-pending = `{ $pod }` သည် cluster အစစ်တွင် Pending ဖြစ်ခဲ့သည်။ simulator က အကြောင်းရင်း အပြည့်အစုံကို မမြင်နိုင်သဖြင့် pod ကို မဖျက်မချင်း Pending ဖြစ်နေမည် ဖြစ်သည်။
imported-was-refused = { $volume ->
    [yes] `{ $pod }` သည် cluster အစစ်တွင် volume ကြောင့် Pending ဖြစ်ခဲ့သည် (ထို scheduler ၏ အဆို: { $gist })။ simulator က အကြောင်းရင်း အပြည့်အစုံကို မမြင်နိုင်သဖြင့် pod ကို မဖျက်မချင်း Pending ဖြစ်နေမည် ဖြစ်သည်။
   *[no] `{ $pod }` သည် cluster အစစ်တွင် Pending ဖြစ်ခဲ့သည် (ထို scheduler ၏ အဆို: { $gist })။ simulator က အကြောင်းရင်း အပြည့်အစုံကို မမြင်နိုင်သဖြင့် pod ကို မဖျက်မချင်း Pending ဖြစ်နေမည် ဖြစ်သည်။
}
inquiry-all-wrong = ပြဿနာ အားလုံး
inquiry-about-drain = drain ကို မည်သည့်အရာက တားမည်နည်း။
inquiry-close = ရွေးချယ်မှု ရှင်းရန်
inquiry-related = ဆက်စပ်ကြည့်ရန်
inquiry-as-of = ဤသည်မှာ { $clock } မှ အခြေအနေ ဖြစ်သည်။ နောက်ဆုံးအခြေအနေ ရရန် ခေတ္တရပ်ပါ။
inquiry-catching-up = ဤသည်မှာ { $clock } အချိန်က အခြေအနေ ဖြစ်သည်။ နောက်ဆုံးအခြေအနေသို့ ပြင်ဆင်နေသည်။
inquiry-copy = ကူးရန်
inquiry-copied = ကူးပြီး
inquiry-copy-hint = chat ထဲ ထည့်ရန် ဤစာကြောင်းများကို ကူးပါ
inquiry-not-copied = browser က စာမျက်နှာကို ကူးခွင့် မပြုပါ။ စာကြောင်းများကို ရွေးပြီး ကိုယ်တိုင် ကူးပါ။
inquiry-fixes = ဖြေရှင်းနည်းများ
inquiry-try-fixes = ဖြေရှင်းနည်း ရှာရန်
inquiry-pause-for-fixes = ဖြေရှင်းနည်း ရှာရန် နာရီကို ခေတ္တရပ်ပါ။
inquiry-trying-fixes = cluster မိတ္တူပေါ်တွင် ဖြေရှင်းနည်းများ စမ်းနေသည်…
inquiry-no-fix = cluster မိတ္တူပေါ်တွင် အလုပ်ဖြစ်သော ဖြေရှင်းနည်း မတွေ့ပါ။
inquiry-tried = { $count ->
    [1] ဤဖြေရှင်းနည်းသည် cluster မိတ္တူပေါ်တွင် အလုပ်ဖြစ်ခဲ့သည်:
   *[other] ဤဖြေရှင်းနည်း တစ်ခုစီသည် cluster မိတ္တူပေါ်တွင် အလုပ်ဖြစ်ခဲ့သည်:
}
inquiry-odds = အမှတ်တူ: { $count } ပုံ 1 ပုံ
inquiry-odds-hint = node { $count } ခု အမှတ်တူခဲ့ပြီး တစ်ခုစီ အရွေးခံရနိုင်ခြေ တူညီသည်။
inquiry-more-nodes = နှင့် နောက်ထပ် node { $count } ခု
job-complete = `{ $subject }` သည် အောင်မြင်သော pod { $succeeded } ခုဖြင့် { $time } တွင် ပြီးဆုံးခဲ့သည်။
job-running = `{ $subject }` သည် pod { $running } ခု run နေပြီး { $completions } ခုအနက် { $succeeded } ခု ပြီးသွားပြီ ဖြစ်သည်။
job-short = `{ $subject }` သည် လိုချင်သော pod { $wanted } ခုအနက် { $running } ခု run နေသည်။ { $pods }
job-failed = `{ $subject }` သည် { $time } တွင် မအောင်မြင်ခဲ့ဘဲ pod ထပ်မဖန်တီးတော့ပါ။
job-backoff-limit = pod { $failed } ခု မအောင်မြင်ခဲ့ဘဲ ၎င်း၏ `backoffLimit` က { $limit } ခု ခွင့်ပြုသည်။
job-restart-limit = ၎င်း၏ `backoffLimit` မှာ { $limit } ဖြစ်သည်။ `restartPolicy: OnFailure` ဖြစ်လျှင် container restart တိုင်းကို ထည့်တွက်သည်။
job-deadline-passed = ၎င်း၏ `activeDeadlineSeconds` { $seconds } ကုန်သွားသည်။ pod Pending ဖြစ်နေသော အချိန်ကိုပါ ထည့်တွက်သည်။
job-controller-says = Job controller က အကြောင်းရင်း `{ $reason }` ကို ပေးသည်: { $answer }
job-suspended = `{ $subject }` ကို ဆိုင်းငံ့ထားသဖြင့် `suspend` သည် false မဖြစ်မချင်း pod မ run ပါ။
job-managed-elsewhere = `{ $subject }` ကို `{ $manager }` က စီမံသဖြင့် Job controller က ၎င်းအတွက် pod မဖန်တီးပါ။
job-no-parallelism = `{ $subject }` တွင် `parallelism: 0` ရှိသဖြင့် pod မ run ပါ။
job-backing-off = `{ $subject }` သည် back-off စောင့်နေသည်။ နောက် { $seconds } စက္ကန့်အကြာ { $time } မတိုင်မီ pod မဖန်တီးပါ။
job-delay = နောက်ဆုံး အောင်မြင်ပြီးနောက် pod { $count } ခု မအောင်မြင်ခဲ့ပါ။ စောင့်ချိန်သည် 10 စက္ကန့်မှ စပြီး မအောင်မြင်တိုင်း နှစ်ဆတိုးကာ အများဆုံး 10 မိနစ် ဖြစ်သည်။
job-delay-per-index = index တိုင်းတွင် သီးခြား စောင့်ချိန် ရှိသည်။ 10 စက္ကန့်မှ စပြီး မအောင်မြင်တိုင်း နှစ်ဆတိုးကာ အများဆုံး 10 မိနစ် ဖြစ်သည်။
job-ignored-failures-delay = ၎င်း၏ `podFailurePolicy` က လျစ်လျူရှုသော မအောင်မြင်မှုများကို `backoffLimit` တွင် ထည့်မတွက်သော်လည်း စောင့်ချိန်ကိုမူ ရှည်စေသည်။
job-disruptions-count = `podFailurePolicy` က `DisruptionTarget` ကို လျစ်လျူမရှုလျှင် evict သို့မဟုတ် preempt ခံရသော pod ကို မအောင်မြင်မှုအဖြစ် တွက်သည်။
job-awaits-stop = `podReplacementPolicy: Failed` ဖြစ်လျှင် pod လုံးဝ ရပ်ပြီးမှသာ အစားထိုးသည်။
job-failures-so-far = ယခုအထိ pod { $failed } ခု မအောင်မြင်ခဲ့ဘဲ ၎င်း၏ `backoffLimit` က { $limit } ခု ခွင့်ပြုသည်။
job-deadline-ahead = `activeDeadlineSeconds` ကြောင့် { $time } အထိ မပြီးပါက ထိုအချိန်တွင် မအောင်မြင်ဟု သတ်မှတ်မည် ဖြစ်သည်။
job-template-is-fixed = run နေသော Job ၏ template ကို ပြောင်း၍ မရပါ။ ပြင်ရန် Job ကို ဖျက်ပြီး ပြန်ဖန်တီးပါ။

keys-play-keys = Space သို့မဟုတ် K
keys-play = ဖွင့် သို့မဟုတ် ခေတ္တရပ်
keys-second-on = ရှေ့သို့ တစ်စက္ကန့်
keys-second-back = နောက်ပြန် တစ်စက္ကန့်
keys-speed-keys = + နှင့် -
keys-speed = ပိုမြန်၊ ပိုနှေး
keys-ends-keys = 0 နှင့် E
keys-ends = အစသို့၊ script အဆုံးသို့
keys-undo-keys = Ctrl သို့မဟုတ် ⌘ Z
keys-undo = နောက်ပြန်၊ Shift နှင့်ဆိုလျှင် ပြန်လုပ်
keys-clear = ရွေးချယ်မှု ရှင်းရန်
keys-commit-keys = Ctrl သို့မဟုတ် ⌘ Enter
keys-commit = editor တွင်: file ကို apply လုပ်ရန် သို့မဟုတ် script ကို run ရန်
keys-leave-keys = Esc၊ ထို့နောက် Tab
keys-leave = editor မှ ထွက်ရန်
keys-prompt-keys = Tab၊ ↑ နှင့် ↓
keys-prompt = terminal တွင်: စကားလုံး ဖြည့်ရန်နှင့် မှတ်တမ်း ပြန်ကြည့်ရန်
keys-interrupt = terminal တွင်: စောင့်နေသော command ကို ဖြတ်ရန်
keys-help = ဤခလုတ်များကို ပြရန်
kubelet-over-limit = `{ $node }` ပေါ်ရှိ kubelet က `{ $pod }` ကို { $at } တွင် evict လုပ်ခဲ့သည်။ ၎င်းသည် ephemeral storage { $used } သုံးခဲ့ပြီး limit မှာ { $limit } ဖြစ်သည်။
kubelet-shortage = node တွင် { $resource } နည်းနေသဖြင့် `{ $node }` ပေါ်ရှိ kubelet က `{ $pod }` ကို { $at } တွင် evict လုပ်ခဲ့သည်။ { $available } ကျန်ခဲ့ပြီး threshold မှာ { $threshold } ဖြစ်သည်။
kubelet-order = { $above ->
    [yes] ၎င်းသည် { $used } သုံးခဲ့ပြီး request မှာ { $request }၊ priority မှာ { $priority } ဖြစ်သည်။ request ထက် ပိုသုံးသော pod များကို အရင် ဖယ်သည်။ ၎င်းတို့အနက် priority အနိမ့်ဆုံးကို ဦးစွာ၊ ထို့နောက် အကျော်လွန်ဆုံးကို ရွေးသည်။
   *[no] ၎င်းသည် { $used } သုံးခဲ့ပြီး request မှာ { $request }၊ priority မှာ { $priority } ဖြစ်သည်။ evict လုပ်နိုင်သော pod တစ်ခုမျှ request ထက် ပိုမသုံးသဖြင့် priority အနိမ့်ဆုံးကို အရင် ဖယ်ခဲ့သည်။
}
kubelet-pressure-eviction = ဤသည်မှာ taint ကြောင့် မဟုတ်ဘဲ node-pressure eviction ဖြစ်သည်။ toleration နှင့် disruption budget များကို လျစ်လျူရှုပြီး pod ကို မဖျက်မချင်း `Evicted` အဖြစ် ချန်ထားသည်။
kubelet-refused = `{ $node }` ပေါ်ရှိ kubelet က `{ $pod }` ကို `{ $reason }` ဖြင့် မအောင်မြင်ဟု သတ်မှတ်ခဲ့သည်။ { $message }။
kubelet-refused-before-import = `{ $node }` ပေါ်ရှိ kubelet က `{ $pod }` ကို `{ $reason }` ဖြင့် မအောင်မြင်ဟု သတ်မှတ်ခဲ့သည်။ cluster ကို import မလုပ်မီက ဖြစ်ခဲ့ခြင်း ဖြစ်သည်။
kubelet-critical-not-simulated = kubelet အစစ်သည် ဤ critical pod အတွက် အခြား pod များကို evict လုပ်မည် ဖြစ်သည်။ ၎င်းကို simulate မလုပ်ထားပါ။
kubelet-spares-critical = `{ $node }` တွင် { $condition } ရှိသော်လည်း ၎င်း၏ kubelet သည် `{ $pod }` ကဲ့သို့ critical pod ကို မည်သည့်အခါမျှ evict မလုပ်ပါ။
kubelet-mirror = `{ $pod }` သည် `{ $node }` ပေါ်ရှိ kubelet က file မှ run သော static pod ၏ mirror ဖြစ်သည်။ mirror ကို ဖျက်ရုံဖြင့် ရပ်မသွားပါ။
kubelet-exited = { $init ->
    [yes] image `{ $image }` crash ဖြစ်သဖြင့် `{ $pod }` ၏ init container `{ $container }` သည် { $at } တွင် code { $code } ဖြင့် ထွက်သွားသည်။ `restartPolicy: Never` ဖြစ်သဖြင့် ပြန်မစပါ။
   *[no] image `{ $image }` crash ဖြစ်သဖြင့် `{ $pod }` ၏ container `{ $container }` သည် { $at } တွင် code { $code } ဖြင့် ထွက်သွားသည်။ `restartPolicy: Never` ဖြစ်သဖြင့် ပြန်မစပါ။
}
kubelet-pull-fails = { $init ->
    [yes] image `{ $image }` ကို pull လုပ်၍ မရသဖြင့် `{ $pod }` ၏ init container `{ $container }` မစတင်နိုင်ပါ။
   *[no] image `{ $image }` ကို pull လုပ်၍ မရသဖြင့် `{ $pod }` ၏ container `{ $container }` မစတင်နိုင်ပါ။
}
kubelet-crash-loop = { $init ->
    [yes] `{ $pod }` ၏ init container `{ $container }` သည် crash loop ဖြစ်နေသည်။ image `{ $image }` သည် code { $code } ဖြင့် ထွက်သွားပြီး restart အကြိမ်ရေမှာ { $restarts } ဖြစ်သည်။
   *[no] `{ $pod }` ၏ container `{ $container }` သည် crash loop ဖြစ်နေသည်။ image `{ $image }` သည် code { $code } ဖြင့် ထွက်သွားပြီး restart အကြိမ်ရေမှာ { $restarts } ဖြစ်သည်။
}
kubelet-never-ready = { $init ->
    [yes] `{ $pod }` ၏ init container `{ $container }` run နေသော်လည်း image `{ $image }` သည် မည်သည့်အခါမျှ ready မဖြစ်ပါ။
   *[no] `{ $pod }` ၏ container `{ $container }` run နေသော်လည်း image `{ $image }` သည် မည်သည့်အခါမျှ ready မဖြစ်ပါ။
}
kubelet-image-changed = image ၏ အမှတ်အသား ပြောင်းသွားပြီး { $at } ရှိ နောက်တစ်ကြိမ် ကြိုးစားမှုတွင် သက်ရောက်မည် ဖြစ်သည်။
kubelet-back-off = kubelet သည် { $delay } စောင့်ပြီးနောက် { $at } တွင် ထပ်ကြိုးစားမည် ဖြစ်သည်။
kubelet-counts-unavailable = pod သည် node ပေါ်တွင် နေရာဆက်ယူထားပြီး rollout နှင့် disruption budget များက ၎င်းကို unavailable အဖြစ် တွက်သည်။
lesson-unknown = ဤဆိုက်တွင် "{ $id }" အမည်ရှိ သင်ခန်းစာ မရှိပါ။ “သင်ခန်းစာများ” အောက်မှ တစ်ခု ရွေးပါ။
lesson-unreadable = lessons/{ $file } ကို ဖတ်၍ မရပါ: { $problem }။
lesson-goal-of = · ပန်းတိုင် { $number } / { $all }
lesson-every-goal-met = · ပန်းတိုင်အားလုံး ပြည့်မီပြီ
lesson-next = နောက်တစ်ခု: `title`
lesson-was-last = ဤသည်မှာ နောက်ဆုံးသင်ခန်းစာ ဖြစ်သည်။ cluster ကို စိတ်ကြိုက် စမ်းသပ်နိုင်သည်။
lesson-departure = သင့် cluster သည် သင်ခန်းစာနှင့် လမ်းကွဲသွားသည်: { $found }။ နောက်ဖော်ပြချက်များသည် ၎င်းအတွက် မှန်ချင်မှ မှန်မည် ဖြစ်သည်။ သင်ခန်းစာအတိုင်း လိုက်ရန် “နောက်ပြန်” သို့မဟုတ် “အစမှ ပြန်စရန်” ကို သုံးပါ။
lesson-goal = ပန်းတိုင် { $number }
lesson-menu-note = တစ်ခုလျှင် ငါးမိနစ်ခန့် ကြာသည်။ သင့်ကိုယ်ပိုင် scenario သည် “နောက်ထပ်” ရှိ “ယခင်အလုပ်များ” တွင် ကျန်ရှိသည်။
lesson-loading-lessons = သင်ခန်းစာများ ဖွင့်နေသည်…
lesson-done = ပြီးပြီ
lesson-started = စတင်ထား
lesson-lesson = သင်ခန်းစာ
lesson-start-over = အစမှ ပြန်စရန်
lesson-close-lesson = သင်ခန်းစာ ပိတ်ရန်
lesson-try-again = ထပ်ကြိုးစားရန်
lesson-skip-ahead = ကျော်ရန်
lesson-lesson-complete = သင်ခန်းစာ ပြီးဆုံးပြီ ဖြစ်သည်။
lesson-lesson-answer = သင်ခန်းစာ၏ အဖြေ
lesson-you-were-right = သင် မှန်သည်
lesson-answer = အဖြေ
lesson-your-guess = သင့်ခန့်မှန်းချက်
lesson-met = ပြည့်မီပြီ
lesson-after-goal-above = အထက်ပါ ပန်းတိုင်ပြီးမှ
lesson-on-its-way = ဖြစ်လာနေဆဲ
lesson-let-time-pass = အချိန် ကုန်စေရန်
lesson-you-are-looking-at-past = သင် အတိတ်ကို ကြည့်နေသည်
lesson-go-to-present = လက်ရှိအချိန်သို့
lesson-not-yet = မပြည့်မီသေး
lesson-how-it-is-checked = စစ်ဆေးပုံ
lesson-run-again = ထပ် Run ရန်
lesson-run = Run
lesson-run-solution = အဖြေကို Run ရန်
linked-title = link မှ: { $title }
linked-mark = ဤသင်ခန်းစာသည် link မှ လာသည်။ မည်သူမဆို ရေးနိုင်ပြီး ဤ site က မစစ်ဆေးထားပါ။
linked-edit-copy = မိတ္တူကို ပြင်ရန်
linked-unreadable = ဤ link ထဲရှိ သင်ခန်းစာကို ဖတ်၍မရပါ: { $problem }။
linked-cut-off = ဤ link ပြတ်နေပြီး သင်ခန်းစာ၏ အဆုံးပိုင်း ပျောက်နေသည်။ chat tool များသည် link ရှည်များကို ဖြတ်တတ်သဖြင့် ပို့သူထံမှ link အပြည့်အစုံ သို့မဟုတ် သင်ခန်းစာ file ကို တောင်းပါ။
linked-damaged = ဤသင်ခန်းစာ၏ link ပျက်နေသည်။ ထပ်ကူးပါ၊ သို့မဟုတ် ပို့သူထံမှ သင်ခန်းစာ file ကို တောင်းပါ။
linked-too-large = သင်ခန်းစာသည် ကန့်သတ်ချက် { $limit } KiB ထက် ကျော်နေသည်။ ရေးသူက ခွဲပေးရမည်။
linked-too-long = ဤ link တွင် စာလုံး { $length } လုံး ရှိပြီး အချို့ chat tool များသည် { $limit } လုံးကျော်လျှင် ဖြတ်ပစ်သည်။ email ဖြင့် ပို့ပါ၊ သို့မဟုတ် စာမျက်နှာတစ်ခုတွင် တင်ပါ။
linked-not-a-scenario = ဤ link တွင် scenario မဟုတ်ဘဲ သင်ခန်းစာ ပါသည်။ စာမျက်နှာတွင် ဖွင့်ပါ၊ သို့မဟုတ် `schedlab run` ဖြင့် run ပါ။
linked-cannot-rewrite = စာကြောင်း { $line } ရှိ block ထဲမှ လျှို့ဝှက်တန်ဖိုးများကို ချန်ထား၍မရပါ။ ကိုယ်တိုင် ဖယ်ရှားပါ။
writing-title = သင်ခန်းစာ ရေးရန်
writing-markdown = သင်ခန်းစာ၏ Markdown
writing-preview = အစမ်းမြင်ကွင်း
writing-from-scenario = ဤ scenario မှ စရန်
writing-bring-back = ယခင်မူကြမ်းကို ပြန်ယူရန်
writing-check-goals = ပန်းတိုင်များကို စစ်ရန်
writing-take = သင်ယူသူအဖြစ် စမ်းရန်
writing-download = file ကို download လုပ်ရန်
writing-copied = link ကို ကူးပြီးပြီ။ သင်ခန်းစာတစ်ခုလုံး ၎င်းထဲတွင် ပါပြီး ဘာမျှ upload မလုပ်ပါ။
writing-not-copied = ဤ link ကို ရွေးပြီး ကူးပါ။ သင်ခန်းစာတစ်ခုလုံး ၎င်းထဲတွင် ပါပြီး ဘာမျှ upload မလုပ်ပါ။
writing-not-saved = ဤ browser သည် မူကြမ်းကို မသိမ်းနိုင်ပါ။ မထွက်မီ file ကို download လုပ်ပါ။
writing-line = စာကြောင်း { $line }
writing-goal-sound = ဤပန်းတိုင်သည် ဖြစ်သင့်သည့်အတိုင်း အဖြေမတိုင်မီ မပြည့်မီဘဲ အဖြေပြီးနောက် ပြည့်မီသည်။
writing-goal-met-already = သင်ယူသူ ဘာမျှမလုပ်မီ ဤပန်းတိုင် ပြည့်မီနေသည်။ မဖြစ်သေးသော အရာကို တောင်းဆိုပါ။
writing-goal-without-solution = ဤပန်းတိုင်တွင် စမ်းရန် အဖြေ မရှိပါ။ ၎င်းနောက်ရှိ `<details>` ထဲတွင် `sh solution` block ထည့်ပါ။
writing-goal-missed = အဖြေပြီးနောက်တွင်လည်း ဤပန်းတိုင် မပြည့်မီပါ: { $found }။
writing-check-missed = ဤစစ်ဆေးချက် မအောင်မြင်ပါ: { $found }။
writing-command-fails = `{ $command }` မအောင်မြင်ပါ။ သင်ခန်းစာက တမင်ရည်ရွယ်ခြင်း မဟုတ်လျှင် ပြင်ပါ။
writing-never-finishes = ဤ block ရှိ command တစ်ခု မပြီးဆုံးသဖြင့် ကျန်အပိုင်းကို မစစ်ရသေးပါ။
writing-too-busy = ဤ block သည် ဤနေရာတွင် စစ်ရန် အလုပ်များလွန်းသဖြင့် ကျန်အပိုင်းကို မစစ်ရသေးပါ။ file ကို `schedlab run` ဖြင့် စစ်ပါ။
writing-no-goals = ဤသင်ခန်းစာတွင် ပန်းတိုင် မရှိပါ။ ထည့်ရန် စာပိုဒ်တစ်ခု ရေးပြီး `sh goal` block ကို ရေးပါ။
writing-outline-title = ကျွန်ုပ်၏ သင်ခန်းစာ
writing-outline-opening = သင်ခန်းစာ၏ အကြောင်းအရာကို ရေးပါ။ သင်ယူသူသည် ဤ block တည်ဆောက်သော cluster မှ စသည်။
writing-outline-question = နောက် command များ ဘာလုပ်မည်ကို မေးပါ။
writing-outline-wrong = အဖြေမှား။
writing-outline-right = အဖြေမှန်။
writing-outline-goal = `my-pod` အမည်ရှိ pod တစ်ခုကို run အောင် လုပ်ပါ။
writing-outline-solution = အဖြေ
link-earlier-engine = ၎င်းကို ပိုဟောင်းသော engine ဖြင့် ပြုလုပ်ခဲ့သည် (revision { $engine }၊ ယခုမှာ revision { $own })။
link-later-engine = ၎င်းကို ပိုသစ်သော engine ဖြင့် ပြုလုပ်ခဲ့သည် (revision { $engine }၊ ယခုမှာ revision { $own })။
link-changed = ပြုလုပ်ပြီးနောက် ၎င်း၏ seed၊ အချိန် သို့မဟုတ် script ကို ပြောင်းထားခြင်း ဖြစ်နိုင်သည်။
link-other-outcome = ဤ link သည် ပို့သူ မြင်ခဲ့သည်နှင့် မတူသော ရလဒ်ကို ယခု ပေးသည်။
link-script-whole = script ပြည့်စုံသော်လည်း pod များ၏ အမည်၊ node သို့မဟုတ် အခြေအနေ ကွဲပြားနိုင်သည်။
link-too-long = ဤ link တွင် စာလုံး { $length } လုံး ရှိပြီး အချို့ chat tool များသည် { $limit } လုံးကျော်လျှင် ဖြတ်ပစ်သည်။ script ကို file အဖြစ် ပို့ပါ။
link-too-long-for-firefox = ဤ link တွင် စာလုံး { $length } လုံး ရှိသည်။ Chrome နှင့် Edge တွင် ဖွင့်နိုင်သော်လည်း Firefox ၏ ကန့်သတ်ချက်မှာ 1 MB ဖြစ်သဖြင့် မဖွင့်နိုင်ပါ။ script ကို file အဖြစ် ပို့ပါ။
link-too-long-for-browsers = ဤ scenario ၏ link တွင် စာလုံး { $length } လုံး ရှိပြီး browser များသည် 2 MB ထက်ကြီးသော link ကို မဖွင့်နိုင်ပါ။ script ကို file အဖြစ် ပို့ပါ။
link-from-file = ဤ link သည် command line အတွက်လည်း ရှည်လွန်းနိုင်သည်။ file တစ်ခုတွင် သိမ်းပါ။ `schedlab run FILE` နှင့် ဤစာမျက်နှာ နှစ်ခုလုံးက ထို file မှ ဖတ်နိုင်သည်။
link-not-ours = `#v=…` အပိုင်း မပါသဖြင့် ဤသည်မှာ schedlab link မဟုတ်ပါ။ `#` နောက်မှ အပိုင်းအပါအဝင် link တစ်ခုလုံးကို ကူးပါ။
link-cut-off = ဤ link ပြတ်နေပြီး script ၏ အဆုံးပိုင်း ပျောက်နေသည်။ chat tool များသည် link ရှည်များကို ဖြတ်တတ်သဖြင့် ပို့သူထံမှ link အပြည့်အစုံ သို့မဟုတ် script file ကို တောင်းပါ။
link-damaged = ဤ link ပျက်နေပြီး `{ $key }` အပိုင်းကို ဖတ်၍ မရပါ။ ထပ်ကူးပါ သို့မဟုတ် ပို့သူထံမှ script file ကို တောင်းပါ။
link-newer-format = ဤ link ကို ပိုသစ်သော schedlab ဖြင့် ပြုလုပ်ထားသည်။ ၎င်း၏ format မှာ version { $version } ဖြစ်ပြီး ဤ release သည် version { $own } အထိသာ ဖတ်နိုင်သည်။ ပိုသစ်သော release ဖြင့် ဖွင့်ပါ။
link-too-large = script သည် link အတွက် ကန့်သတ်ချက် { $limit } MiB ထက် ကျော်နေသည်။ script ကို file အဖြစ် မျှဝေပါ။
link-unreadable-script = script ကို ဖတ်၍ မရပါ: { $problem }
link-unreadable-dump = link မရှိပါ: { $problem }
list-comma = { $first }၊ { $second }
list-and = { $most } နှင့် { $last }
list-more = နောက်ထပ် { $count } ခု
list-sentences = { $first } { $second }
machine-gone = node `{ $node }` မရှိတော့ပါ။
machine-silent = node `{ $node }` သည် NotReady ဖြစ်နေသည်။ control plane သည် ၎င်းထံမှ { $since } တွင် နောက်ဆုံး အဆက်အသွယ် ရခဲ့သည်။
machine-silent-unnoticed = node `{ $node }` သည် { $since } မှစ၍ အဆက်အသွယ် မရှိပါ။ Kubernetes က ၎င်းနှင့် ၎င်း၏ pod များကို { $time } အထိ Ready ဟု ပြသည်။
machine-ready = node `{ $node }` သည် Ready ဖြစ်သည်။
machine-not-ready = node `{ $node }` က ready မဖြစ်ကြောင်း အစီရင်ခံသည်။
machine-has-problems = node `{ $node }` က { $conditions } ကို အစီရင်ခံသဖြင့် taint တစ်ခုက pod အသစ်များကို တားထားသည်။
machine-every-node-down = ready ဖြစ်သော node မရှိသဖြင့် control plane သည် မိမိ၏ ချိတ်ဆက်မှုကို သံသယရှိပြီး ဘာကိုမျှ evict မလုပ်ပါ။
machine-zone-mostly-down = ၎င်း၏ zone ရှိ node အများစု ကျနေသဖြင့် control plane သည် network ကို သံသယရှိပြီး ထိုနေရာတွင် ဘာကိုမျှ evict မလုပ်ပါ။
machine-taint-due = အစောဆုံး { $time } တွင် `NoExecute` taint ရမည် ဖြစ်သည်။ ထို့နောက် pod တိုင်းသည် ၎င်း၏ `tolerationSeconds` (မူလတန်ဖိုး 300) ကြာ ဆက်ရှိနေသည်။
machine-evictions-due = { $count ->
    [1] ၎င်းပေါ်ရှိ pod 1 ခုကို { $time } တွင် evict လုပ်မည် ဖြစ်သည်။
   *[other] ၎င်းပေါ်ရှိ pod { $count } ခုကို evict လုပ်မည်ဖြစ်ပြီး ပထမဆုံးမှာ { $time } တွင် ဖြစ်သည်။
}
machine-pods-linger = node ပြန်ရောက်လာသည်၊ ဖျက်ခံရသည် သို့မဟုတ် out-of-service taint ရသည်အထိ { $pods } သည် `Terminating` အဖြစ် ဆက်ရှိနေသည်။
machine-cordoned = cordon လုပ်ထားသဖြင့် `kubectl uncordon { $node }` မလုပ်မချင်း pod အသစ် လက်မခံပါ။
machine-taints = ၎င်းတွင် taint { $taints } ရှိသည်။
menu-image-healthy = ပုံမှန်
menu-image-pull-error = Pull မရ
menu-image-crash = Crash ဖြစ်
menu-image-never-ready = လုံးဝ ready မဖြစ်
menu-image = Image { $image }
menu-image-heading = pod အားလုံးရှိ image `{ $image }`
menu-release = { $release }…
menu-download-file = { $file } ကို ဒေါင်းလုဒ်ရန်
menu-remove-file = { $file } ကို ဖယ်ရှားရန်
menu-reconnect-zone = zone { $zone } ကို ပြန်ချိတ်ရန်
menu-cut-off-zone = zone { $zone } ကို အဆက်ဖြတ်ရန်
menu-new-scenario = Scenario အသစ်
menu-first-example = ပထမ ဥပမာ
menu-earlier-work = ယခင်အလုပ်များ…
menu-rename = အမည်ပြောင်းရန်…
menu-open-script-or-yaml-files = script သို့မဟုတ် YAML file များ ဖွင့်ရန်…
menu-download-script = script ကို ဒေါင်းလုဒ်ရန်
menu-import = Import
menu-import-report = Import အစီရင်ခံစာ…
menu-embed = Embed
menu-switch-light-and-dark = အလင်း/အမှောင် ပြောင်းရန်
menu-keyboard = ကီးဘုတ်…
menu-feature-gates = Feature gate များ…
menu-open-files = file များ ဖွင့်ရန်…
menu-discard-changes = ပြင်ဆင်မှုများ ပယ်ရန်
menu-uncordon = Uncordon
menu-cordon = Cordon
menu-drain = Drain
menu-reconnect = ပြန်ချိတ်ရန်
menu-cut-off = အဆက်ဖြတ်ရန်
menu-add-taint = Taint ထည့်ရန်…
menu-add-label = Label ထည့်ရန်…
menu-show-all-labels = Label အားလုံး ပြရန်
menu-edit-capacity = Capacity ပြင်ရန်…
menu-delete-node = Node ဖျက်ရန်
menu-set-memory-use = Memory သုံးစွဲမှု သတ်မှတ်ရန်…
menu-delete-pod = Pod ဖျက်ရန်
mount-binding = claim `{ $claim }` ကို volume `{ $volume }` နှင့် bind လုပ်နေသည်။
mount-provisioning = claim `{ $claim }` သည် ထို node အတွက် `{ $provisioner }` က volume ဖန်တီးပေးရန် စောင့်နေသည်။
mount-provisioning-in-zone = claim `{ $claim }` သည် zone `{ $zone }` ရှိ ထို node အတွက် `{ $provisioner }` က volume ဖန်တီးပေးရန် စောင့်နေသည်။
mount-deadline = { $at } အထိ အသင့်မဖြစ်ပါက scheduler က အစမှ ပြန်စသည်။
mount-claim-missing = ၎င်း၏ claim `{ $claim }` မရှိသဖြင့် `{ $pod }` မစတင်နိုင်ပါ။ claim ကို ဖန်တီးပြီး bind လုပ်သည်နှင့် စတင်မည် ဖြစ်သည်။
mount-claim-lost = ၎င်း၏ claim `{ $claim }` သည် volume `{ $volume }` ကို ဆုံးရှုံးသွားသဖြင့် `{ $pod }` မစတင်နိုင်ပါ။
mount-skipped-scheduler = `{ $pod }` မစတင်နိုင်ပါ။ ၎င်း၏ claim `{ $claim }` ကို သုံးသော pod အား scheduler က နေရာချမှသာ claim ကို bind လုပ်သော်လည်း ဤ pod သည် scheduler ကို ကျော်ခဲ့သည်။ `nodeName` အစား `nodeSelector` ဖြင့် node ကို ရွေးပါ။
mount-claim-unbound = ၎င်း၏ claim `{ $claim }` တွင် volume မရှိသေးသဖြင့် `{ $pod }` မစတင်နိုင်ပါ။ claim ကို bind လုပ်သည်နှင့် စတင်မည် ဖြစ်သည်။
mount-attached-elsewhere = `{ $pod }` မစတင်နိုင်ပါ။ claim `{ $claim }` ၏ volume `{ $volume }` ကို `{ $node }` တွင် attach လုပ်ထားပြီး တစ်ကြိမ်လျှင် node တစ်ခုသာ ရနိုင်သည်။
mount-not-attached = claim `{ $claim }` ၏ volume `{ $volume }` ကို `{ $node }` တွင် attach မလုပ်ထားသဖြင့် `{ $pod }` မစတင်နိုင်ပါ။
mount-detaches-at = `{ $node }` က volume ကို လွှတ်ပြီးကြောင်း အတည်မပြုရသေးပါ။ Kubernetes သည် { $at } တွင်ဖြစ်စေ၊ node ပြန်ရောက်လာသည်နှင့် သို့မဟုတ် taint `{ $taint }` ရသည်နှင့်ဖြစ်စေ detach လုပ်သည်။
mount-deleted-detaches-at = volume ကို မလွှတ်မီ `{ $node }` ဖျက်ခံခဲ့ရသည်။ Kubernetes က { $at } တွင် detach လုပ်မည် ဖြစ်သည်။
mount-detaches-later = `{ $node }` က volume ကို လွှတ်ပြီးကြောင်း အတည်မပြုရသေးပါ။ node သည် NotReady ဖြစ်သွားလျှင် Kubernetes က pod ပျောက်ပြီး ခြောက်မိနစ်အကြာတွင်ဖြစ်စေ၊ taint `{ $taint }` ရှိပါက ချက်ချင်းဖြစ်စေ detach လုပ်သည်။
mount-user-node-deleted = `{ $pod }` က ၎င်းကို `{ $node }` ပေါ်တွင် သုံးနေသည်။ node ကို ဖျက်ထားသဖြင့် pod garbage collector က ထို pod ကို ဖယ်ရှားပြီး ခြောက်မိနစ်အကြာတွင် volume ကို detach လုပ်သည်။
mount-user-cut-off = `{ $pod }` က ၎င်းကို `{ $node }` ပေါ်တွင် သုံးနေသည်။ node အဆက်ပြတ်နေသဖြင့် ထို pod မရပ်နိုင်ပါ။ node သည် NotReady ဖြစ်ပြီး taint `{ $taint }` ရချိန် သို့မဟုတ် ထို pod ကို အတင်းဖျက်ပြီး ခြောက်မိနစ်အကြာတွင် ဤအခြေအနေ ပြီးဆုံးသည်။ ပြန်ရောက်လာသော node သည် pod ကို ကိုယ်တိုင် ရပ်နိုင်သည်။
mount-user-stopping = `{ $pod }` က ၎င်းကို `{ $node }` ပေါ်တွင် သုံးနေသည်။ ထို pod ရပ်ပြီးလျှင် volume ရွှေ့မည် ဖြစ်သည်။
mount-user-older-replica = `{ $pod }` က ၎င်းကို `{ $node }` ပေါ်တွင် သုံးနေသည်။ rollout သည် pod အသစ် ready မဖြစ်မချင်း pod အဟောင်းကို ဆက်ထားသဖြင့် တစ်နေသည်။ strategy `Recreate` သည် pod အဟောင်းကို အရင် ရပ်သည်။
mount-user-running = `{ $pod }` က ၎င်းကို `{ $node }` ပေါ်တွင် သုံးနေသည်။ ထိုနေရာတွင် သုံးနေသော pod မရှိမှသာ volume ရွှေ့သည်။
nodes-missing-reason = ငြင်းပယ်ခံရသည်: { $refusal }။ { $clock } တွင် ထပ်ကြိုးစားမည် ဖြစ်သည်။
nodes-pod-count = pod { $count } ခု
nodes-tile-requested = { $percent }% request လုပ်ထား
nodes-tile-tainted = taint ရှိ
nodes-tile-evicting = evict လုပ်နေ
nodes-tile-feasible = အဆင်ပြေ
nodes-tile-blocked = ပိတ်ထား
nodes-tile = { $node }: { $facts }
nodes-filter-all = Node အားလုံး
nodes-filter-unhealthy = ပုံမှန်မဟုတ်
nodes-filter-tainted = Taint ရှိ
nodes-filter-cordoned = Cordon လုပ်ထား
nodes-filter-evicting = Evict လုပ်နေ
nodes-filter-feasible = Pod နှင့် အဆင်ပြေ
nodes-none = ဤ cluster တွင် node မရှိသေးပါ။ + Node ဖြင့် ထည့်ပါ သို့မဟုတ် cluster တစ်ခု import လုပ်ပါ။
nodes-none-match = ရှာဖွေမှုနှင့် filter ကို ကိုက်ညီသော node မရှိပါ။
nodes-map-legend = အကွက်တစ်ခုစီသည် node တစ်ခု ဖြစ်သည်။ pod အရေအတွက်ကို ပြပြီး ၎င်းတို့ CPU သို့မဟုတ် memory request လုပ်သလောက် ပြည့်လာသည်။ ထောင့်အမှတ်သည် taint ကို၊ ကွင်းသည် ဖြစ်လာမည့် eviction ကို၊ အစင်းများသည် ပျက်နေသော node ကို ပြသည်။ ဖွင့်ရန် အကွက်တစ်ခု ရွေးပါ။
nodes-by-key = { $key } အလိုက်
nodes-no-groups = အုပ်စု မဖွဲ့
nodes-node-count = node { $count } ခု
nodes-lit-for = `{ $name }` ရောက်နိုင်သည့် နေရာများကို ပြနေသည်
nodes-add = + Node
nodes-group-without-label = { $key } label မရှိ
nodes-reconnect-group = { $key } { $value } ကို ပြန်ချိတ်ရန်
nodes-cut-off-group = { $key } { $value } ကို အဆက်ဖြတ်ရန်
nodes-group = { $key } { $value }
nodes-search-finds = pod { $count } ခုအနက် { $found } ခု ရှာတွေ့သည်။
nodes-pending-pods = Pending pod များ
nodes-none-pending = node ကို စောင့်နေသော pod မရှိပါ။
nodes-others-missing = အခြား workload { $unlisted } ခုတွင်လည်း pod များ လိုနေသည်။
nodes-missing-from = `{ $workload }`:
nodes-missing-from-namespace = { $namespace } ရှိ `{ $workload }`:
nodes-missing-count = pod { $count } ခု လိုနေသည်
nodes-no-workload-matches = ရှာဖွေမှုနှင့် ကိုက်ညီသော workload မရှိပါ။
nodes-no-workloads = ဤ cluster တွင် workload မရှိသေးပါ။
nodes-in-namespace = { $namespace } တွင်
nodes-more-pods = နှင့် နောက်ထပ် { $count } ခု
nodes-nodes = Node များ
nodes-loading = ဖွင့်နေသည်…
nodes-workloads = Workload များ
nodes-search = ရှာရန်
nodes-filter-nodes = Node များ စစ်ထုတ်ရန်
nodes-group-by = အုပ်စုဖွဲ့ပုံ
nodes-workload = Workload
nodes-ready = Ready
nodes-pods = Pod များ
nodes-pending = Pending
nodes-node-map = Node မြေပုံ
notice-script-error = စာကြောင်း { $line }၊ ကော်လံ { $column }: { $problem }
notice-stopped = { $clock } တွင် ရပ်ခဲ့သည်။
notice-stopped-unchanged = ဘာမျှ မပြောင်းလဲမီ { $clock } တွင် ရပ်ခဲ့သည်။
notice-fix-script = script ကို ဖတ်၍ မရပါ: { $problem }။ Script tab တွင် ပြင်ပါ။
notice-file-too-large = `{ $file }` သည် စာမျက်နှာ၏ ကန့်သတ်ချက် { $limit } MiB ထက် ကျော်နေသည်။ ၎င်းအတွက် `schedlab` command ကို သုံးပါ။
notice-bad-dump = `{ $file }`: { $problem }
notice-script-too-large = script သည် စာမျက်နှာ၏ ကန့်သတ်ချက် { $limit } MiB ထက် ကျော်နေသည်။ ၎င်းအတွက် `schedlab` command ကို သုံးပါ။
notice-unreadable-link-script = ဤ scenario ၏ script ကို ဖတ်၍ မရပါ: { $problem }
notice-status-is-fixed = kubectl သည် { $kind } `{ $name }` ၏ status ကို မပြောင်းနိုင်ပါ။ ဤပြောင်းလဲမှုဖြင့် cluster ကို import လုပ်ရန် “ဤပြင်ချက်ဖြင့် ပြန် run ရန်” ကို သုံးပါ။
notice-dump-unchanged = cluster ကို `{ $name }` မှ import လုပ်ထားသဖြင့် apply လုပ်စရာ မရှိပါ။ ၎င်းထဲရှိ object တစ်ခုကို အရင် ပြောင်းပါ။
notice-dump-changes-applied = သင်ပြောင်းခဲ့သော object များကိုသာ apply လုပ်ခဲ့သည်။ `{ $name }` သည် import လုပ်စဉ်ကအတိုင်း ရှိနေသည်။
notice-yaml-error = `{ $file }`၊ စာကြောင်း { $line }၊ ကော်လံ { $column }: { $problem }
notice-lines = { $first }{ "\u000A" }{ $second }
notice-limit = ကန့်သတ်ချက်သို့ ရောက်သွားသည်: { $limit }။ ထပ်မဖန်တီးတော့ပါ။
notice-progress-time = { $end } အနက် { $now } simulate လုပ်ပြီး
notice-progress-commands = { $clock } တွင်: command { $started } / { $all }၊ pod { $pods } ခု
notice-out-of-turn = လုပ်ဆောင်နေသော အဆင့် မရှိပါ။
notice-new-seed = seed သည် ယခု { $seed } ဖြစ်သည်။ ၎င်းက အမှတ်တူမှုများနှင့် အလိုအလျောက်ပေးသော အမည်များကို ဆုံးဖြတ်သည်။
notice-drain-unmanaged = { $pods } ကို အစားထိုးပေးမည့် controller မရှိပါ။
notice-drain-local-data = { $pods } ၏ emptyDir ဒေတာကို ဖျက်မိမည် ဖြစ်သည်။
notice-needs-feature = `{ $file }` လိုအပ်သော feature ပိတ်ထား သို့မဟုတ် မရှိသဖြင့် Kubernetes { $release } က ငြင်းပယ်သည်။ error ကို terminal တွင် ပြထားသည်။
notice-drain-refused = node ကို cordon လုပ်ပြီးသော်လည်း drain မစတင်ခဲ့ပါ။
notice-endless-wait = ကျော်သွားစရာ အဆုံး မရှိပါ။ ဤ command သည် နောက်တစ်နာရီအကြာတွင်လည်း စောင့်နေဦးမည် ဖြစ်သည်။
notice-endless-wait-advice = ၎င်းစောင့်နေသည့်အရာကို ပြောင်းပါ သို့မဟုတ် ဖြတ်လိုက်ပါ။
notice-paste-too-large = paste လုပ်သော စာသားသည် စာမျက်နှာ၏ ကန့်သတ်ချက် { $limit } MiB ထက် ကျော်နေသည်။ ၎င်းအတွက် `schedlab` command ကို သုံးပါ။
notice-pasted-output = { $count ->
    [1] စာကြောင်းတစ်ကြောင်းသည် output နှင့် တူသဖြင့် မ run ခဲ့ပါ: `{ $first }`
   *[other] စာကြောင်း { $count } ကြောင်းသည် output နှင့် တူသဖြင့် မ run ခဲ့ပါ။ ပထမစာကြောင်း: `{ $first }`
}
notice-rest-of-paste = paste လုပ်ထားသည့် ကျန်အပိုင်းသည် prompt တွင် ရှိသည်။ ပြင်ဆင်မှုကို apply လုပ်ပြီး ထိုနေရာတွင် Enter နှိပ်ပါ။
offer-replace = `replace --force` ဖြင့် ဖျက်ပြီး ပြန်ဖန်တီးရန်
offer-replace-taint = ထို taint ကို အစားထိုးရန်
offer-replace-label = ထို label ကို အစားထိုးရန်
offer-make-default-class = `{ $name }` ကို default class လုပ်ရန်
offer-add-default-class = default StorageClass ထည့်ရန်
offer-why = `{ $pod }` ၏ အကြောင်းရင်း
offer-turn-on-gate = `{ $gate }` ကို ဖွင့်ရန်
offer-use-release-with-gate = Kubernetes { $release } ကို `{ $gate }` ဖြင့် သုံးရန်
offer-use-release = Kubernetes { $release } ကို သုံးရန်
offer-drain-anyway = `{ $flags }` ဖြင့် ဆက် drain လုပ်ရန်
offer-interrupt = ဖြတ်ရန်
offer-read-report = အစီရင်ခံစာ ဖတ်ရန်
offer-import = Import လုပ်ရန်
origin-limit = container `{ $container }` က request မသတ်မှတ်ထားသဖြင့် request { $amount } သည် limit မှ ကူးယူထားခြင်း ဖြစ်သည်။ လျှော့တောင်းရန် ပိုငယ်သော request သတ်မှတ်ပါ။
origin-maybe-limit = container `{ $container }` သည် { $amount } request လုပ်ပြီး ၎င်းသည် limit လည်း ဖြစ်သည်။ container က limit ကိုသာ သတ်မှတ်လျှင် Kubernetes က ၎င်းကို request သို့ ကူးထည့်သည်။
origin-limit-range = container `{ $container }` က မသတ်မှတ်ထားသဖြင့် request { $amount } သည် LimitRange `{ $name }` ၏ မူလတန်ဖိုး ဖြစ်သည်။
origin-init-container = init container `{ $container }` သည် pod ၏ အခြား container များထက် များသော { $amount } ကို request လုပ်သည်။ pod အတွက် ထိုမျှ နေရာ လိုသည်။
origin-overhead = request တွင် RuntimeClass `{ $name }` က ထည့်သော overhead { $amount } ပါဝင်သည်။
origin-selector = RuntimeClass `{ $name }` က pod တွင် selector `{ $key }={ $value }` ကို ထည့်ခဲ့သည်။
origin-selector-of-daemon = RuntimeClass `{ $name }` က selector `{ $key }={ $value }` ကို ထည့်ခဲ့သည်။ DaemonSet သည် node ရွေးရာတွင် ထို class ကို မဖတ်သဖြင့် class ၏ selector နှင့် toleration များကို ၎င်း၏ template ထဲသို့ ကူးထည့်ပါ။
origin-toleration = ထို toleration ကို RuntimeClass `{ $name }` က ထည့်ခဲ့သည်။
origin-daemon-toleration = DaemonSet တိုင်းသည် ၎င်း၏ pod များကို ထို toleration ပေးသည်။
origin-default-priority = ၎င်း၏ priority { $priority } သည် cluster ၏ default ဖြစ်သော PriorityClass `{ $name }` မှ လာသည်။

page-engine-restarted = engine ရပ်သွားသဖြင့် ပြန်စခဲ့သည်။ ဘာမျှ မဆုံးရှုံးပါ။
page-work-missing = ထိုအလုပ်သည် ဤ browser တွင် မရှိတော့ပါ။
page-collapse-nodes = node များကို ခေါက်ရန်
page-maximise-nodes = node များကို ချဲ့ရန်
page-restore-nodes = node များကို မူလအရွယ် ပြန်ထားရန်
page-collapse-editor = editor ကို ခေါက်ရန်
page-maximise-editor = editor ကို ချဲ့ရန်
page-restore-editor = editor ကို မူလအရွယ် ပြန်ထားရန်
page-collapse-explanations = ရှင်းလင်းချက်များကို ခေါက်ရန်
page-maximise-explanations = ရှင်းလင်းချက်များကို ချဲ့ရန်
page-restore-explanations = ရှင်းလင်းချက်များကို မူလအရွယ် ပြန်ထားရန်
page-collapse-terminal = terminal ကို ခေါက်ရန်
page-maximise-terminal = terminal ကို ချဲ့ရန်
page-restore-terminal = terminal ကို မူလအရွယ် ပြန်ထားရန်
page-drop-hint = YAML file၊ script သို့မဟုတ် dump ကို ဆွဲချပါ
page-halted = သင့် script နှင့် မူကြမ်းများ မပျောက်ပါ။ နောက်ပြန်လုပ်ပါ၊ script ကို ပြင်ပါ သို့မဟုတ် ထပ်ကြိုးစားပါ။
page-not-saved = ဤ browser ၏ storage ပြည့်နေ သို့မဟုတ် ပိတ်ထားသဖြင့် သင့်အလုပ်ကို မသိမ်းနိုင်ပါ။ မထွက်မီ ဒေါင်းလုဒ်လုပ်ပါ သို့မဟုတ် link မျှဝေပါ။
page-later-failures = နောက်ပိုင်း command { $count } ခု အောင်မြင်မည် မဟုတ်ပါ။
page-later-failure = စာကြောင်း { $line }၊ `{ $command }`: { $error }
page-discard-later = နောက်ပိုင်း command { $count } ခုလုံး ပယ်ရန်
page-no-earlier-work = ဘာမျှ မရှိသေးပါ။ link၊ သင်ခန်းစာ သို့မဟုတ် scenario အသစ်သို့ ကူးသောအခါ သင့်အလုပ်ကို ဤနေရာတွင် သိမ်းထားသည်။
page-work-deleted = { $title } ကို ဖျက်ခဲ့သည်။
page-delete-work = { $title } ကို ဖျက်ရန်
page-the-script = script
page-unapplied-edits = # apply မလုပ်ရသေးသော ပြင်ဆင်မှုများ: { $files }
page-release-hint = release သို့မဟုတ် ၎င်း၏ feature gate များ ပြောင်းရန်
page-height-of-terminal = terminal အမြင့်
page-width-of-editor = editor အကျယ်
page-height-of-explanations = ရှင်းလင်းချက်များ၏ အမြင့်
page-lessons = သင်ခန်းစာ
page-rename = အမည်ပြောင်းရန်
page-undo = နောက်ပြန်
page-redo = ပြန်လုပ်
page-open-in-playground = playground တွင် ဖွင့်ရန်
page-import = Import
page-embed = Embed
page-share = မျှဝေ
page-more = နောက်ထပ်
page-try-again = ထပ်ကြိုးစားရန်
page-dismiss = ပိတ်ရန်
page-problems = ပြဿနာများ
page-download-script = script ကို ဒေါင်းလုဒ်ရန်
page-try-it = စမ်းကြည့်ရန်
page-dismiss-hint = အရိပ်အမြွက် ပိတ်ရန်
page-discard-what-fails = မအောင်မြင်သည်များ ပယ်ရန်
page-progress = တိုးတက်မှု
page-cancel = မလုပ်တော့ပါ
page-close = ပိတ်ရန်
page-kubernetes-release = Kubernetes release
page-feature-gates = Feature gate များ
page-file-actions = File လုပ်ဆောင်ချက်များ
page-new-file = File အသစ်
page-pod-actions = Pod လုပ်ဆောင်ချက်များ
page-add-node = Node ထည့်ရန်
page-import-cluster = Cluster import လုပ်ရန်
page-import-report = Import အစီရင်ခံစာ
page-earlier-work = ယခင်အလုပ်များ
page-rename-this-scenario = ဤ scenario ကို အမည်ပြောင်းရန်
page-keyboard = ကီးဘုတ်
page-yaml-or-json = YAML သို့မဟုတ် JSON
page-import-pasted-text = Paste လုပ်ထားသည်ကို import ရန်
page-choose-file = File ရွေးရန်…
pager-previous-groups = ယခင် အုပ်စုများ
pager-next-groups = နောက် အုပ်စုများ
pager-groups = အုပ်စု { $total } ခုအနက် { $first } မှ { $last }
pager-previous-workloads = ယခင် workload များ
pager-next-workloads = နောက် workload များ
pager-workloads = workload { $total } ခုအနက် { $first } မှ { $last }
pager-previous-events = ယခင် event များ
pager-next-events = နောက် event များ
pager-events = event { $total } ခုအနက် { $first } မှ { $last }
pager-previous-findings = ယခင် တွေ့ရှိချက်များ
pager-next-findings = နောက် တွေ့ရှိချက်များ
pager-findings = တွေ့ရှိချက် { $total } ခုအနက် { $first } မှ { $last }
panel-advice-about = `{ $object }`: { $advice }
panel-volume-tied = { $place } နှင့် ချည်ထား
panel-claim-missing = မရှိပါ
panel-claim-lost = Lost
panel-claim-terminating = Terminating
panel-claim-foreign = ဤ pod အတွက် ဖန်တီးထားခြင်း မဟုတ်
panel-claim-pending = Pending
panel-claim-waits = pod ၏ node ကို စောင့်နေ
panel-claim-bound = Bound
panel-claim-class = class `{ $class }`
panel-claim-no-class = class မရှိ
panel-volume-free = နေရာနှင့် ချည်မထား
panel-no-advice = အကြံပြုချက် မရှိပါ။ ဤ scenario တွင် တွေ့နေကျ scheduling အမှားများ မပါပါ။
panel-finding-title = { $title }။
panel-not-examined = မစစ်ဆေးထား
panel-advice-with-count = အကြံပြုချက် ({ $count })
panel-no-such-pod = ဤအချိန်တွင် `{ $pod }` မရှိပါ။
panel-select-a-pod = ယခုအခြေအနေ၏ အကြောင်းရင်းကို ကြည့်ရန် pod သို့မဟုတ် workload တစ်ခု ရွေးပါ။
panel-when-scheduled = Schedule လုပ်ချိန် ({ $clock })
panel-last-attempt = နောက်ဆုံး ကြိုးစားမှု ({ $clock })
panel-volume = `{ $claim }`: { $facts }
panel-go-to-replacement = အစားထိုး pod သို့ သွားရန်
panel-score-taints = Taint များ
panel-score-node-affinity = Node affinity
panel-score-resources = Resource များ
panel-score-balance = မျှတမှု
panel-score-spread = ဖြန့်ကျက်မှု
panel-score-pod-affinity = Pod affinity
panel-score-images = Image များ
panel-chosen-node = { $node } ကို ရွေးခဲ့သည်
panel-chosen = ရွေးထား
panel-passed = အောင်
panel-points = { $points } / { $max }
panel-why = အကြောင်းရင်း
panel-events = Events
panel-pod-timeline = မှတ်တမ်း
panel-advice = အကြံပြုချက်
panel-explanations = ရှင်းလင်းချက်များ
panel-filter = စစ်ထုတ်ရန်
panel-no-events-to-show = ပြစရာ event မရှိပါ။
panel-event-log = Event မှတ်တမ်း
panel-volumes = Volume များ
panel-moment = အချိန်
panel-now = ယခု
panel-try-another-seed = အခြား seed စမ်းရန်
panel-pod-actions = Pod လုပ်ဆောင်ချက်များ
panel-show-taint = Taint ပြရန်
panel-show-label = Label ပြရန်
panel-node = Node
panel-filters = Filter များ
panel-total = စုစုပေါင်း
pdb-allows = `{ $subject }` သည် ယခု eviction { $allowed } ကြိမ် ခွင့်ပြုသည်။ healthy pod { $healthy } ခု ရှိပြီး `{ $rule }` အရ { $desired } ခု လိုသည်။
pdb-used-up = `{ $subject }` သည် ယခု eviction ခွင့်မပြုပါ။ healthy pod { $healthy } ခု ရှိပြီး `{ $rule }` အရ { $desired } ခု လိုသည်။
pdb-never-allows = `{ $subject }` သည် eviction ကို မည်သည့်အခါမျှ ခွင့်မပြုပါ။ pod { $expected } ခုကို ကာကွယ်ထားပြီး `{ $rule }` အရ တစ်ခုမျှ လျှော့၍ မရပါ။
pdb-rounds-up = ရာခိုင်နှုန်းကို အထက်ကိန်းပြည့်သို့ တိုးယူသဖြင့် { $expected } ခု၏ { $percent } သည် အားလုံး ဖြစ်သည်။
pdb-blocks-drains = ထိုသို့သော pod ရှိသည့် မည်သည့် node ကိုမဆို drain လုပ်လျှင် အဆုံးမရှိ စောင့်နေရသည်။
pdb-overlaps = pod `{ $pod }` သည် တစ်ခုထက်ပိုသော budget အောက်တွင် ရှိသည်: { $budgets }။
pdb-overlap-effect = budget များက မည်သို့ပင် ခွင့်ပြုစေကာမူ Kubernetes သည် budget တစ်ခုထက်ပိုသော pod ကို evict လုပ်ရန် ငြင်းပယ်သည်။
pdb-cannot-count = `{ $subject }` သည် pod မည်မျှ ရှိသင့်သည်ကို မသိနိုင်သဖြင့် eviction ခွင့်မပြုပါ။
pdb-owner-has-no-scale = `{ $rule }` အတွက် pod တစ်ခုစီ၏ ပိုင်ရှင်မှ `replicas` လိုသည်။ ၎င်းရွေးထားသော `{ $pod }` ၏ { $kind } `{ $owner }` တွင် ထိုကိန်း မရှိပါ။
pdb-unowned-pods = `{ $rule }` အတွက် pod တစ်ခုစီ၏ ပိုင်ရှင်မှ `replicas` လိုသော်လည်း ၎င်း၏ pod များတွင် ပိုင်ရှင် မရှိပါ။ `minAvailable` တွင် ကိန်းပြည့် သုံးပါ။
pdb-controller-says = disruption controller ၏ အဆို: { $answer }
pdb-guards-unready = `unhealthyPodEvictionPolicy` သည် `AlwaysAllow` မဟုတ်လျှင် ready မဖြစ်သော ၎င်း၏ pod များကိုပင် evict လုပ်၍ မရပါ။
pdb-no-pods-yet = `{ $subject }` သည် ယခု မည်သည့် pod ကိုမျှ မကာကွယ်ပါ။ `{ $workload }` ၏ pod များကို ကာကွယ်မည် ဖြစ်သည်။
pdb-no-selector = `{ $subject }` တွင် selector မရှိသဖြင့် ဘာကိုမျှ မကာကွယ်ပါ။
pdb-selects-nothing = namespace `{ $namespace }` တွင် `{ $selector }` နှင့် ကိုက်ညီသော pod မရှိသဖြင့် `{ $subject }` သည် ဘာကိုမျှ မကာကွယ်ပါ။
pdb-overridden-by-preemption = { $time } တွင် scheduler က `{ $by }` အတွက် `{ $pod }` ကို preempt လုပ်ခဲ့သည်။ preemption သည် အခြားရွေးစရာ ရှိမှသာ budget ကို လိုက်နာသည်။
pdb-not-asked = { $time } တွင် budget ကို မမေးဘဲ `{ $pod }` ကို ဖယ်ရှားခဲ့သည်။ `kubectl drain` တွင်ကဲ့သို့ eviction API ကသာ မေးသည်။
pending-gated = `{ $pod }` သည် Pending ဖြစ်နေသည်။ scheduling gate များကို မဖယ်ရှားမချင်း scheduler က လျစ်လျူရှုသည်။ { $gates } ကို ထည့်ခဲ့သူက ဖယ်ရှားရမည် ဖြစ်သည်။
pending-scheduler-stopped = `{ $pod }` သည် Pending ဖြစ်နေသည်။ scheduler ရပ်ထားသဖြင့် `nodeName` သို့မဟုတ် Binding ကသာ pod ကို နေရာချနိုင်သည်။
pending-no-scheduler = `{ $pod }` သည် Pending ဖြစ်နေသည်။ scheduler `{ $scheduler }` ကို တောင်းထားသော်လည်း ထိုအမည်ဖြင့် run နေသော scheduler မရှိပါ။
pending-no-profile = `{ $pod }` သည် Pending ဖြစ်နေသည်။ scheduler `{ $scheduler }` ကို တောင်းထားသော်လည်း ထိုအမည်ဖြင့် run နေသော scheduler မရှိပါ။ scheduler ၏ configuration တွင် { $profiles } ရှိသည်။
pending-node-held = `{ $pod }` သည် Pending ဖြစ်နေသည်။ `{ $node }` ကို ရွေးပြီးဖြစ်ကာ volume များ အသင့်ဖြစ်သည်အထိ ၎င်းအတွက် ချန်ထားသည်။
pending-error = `{ $pod }` သည် Pending ဖြစ်နေသည်။ နေရာချရန် ကြိုးစားရာတွင် error ဖြစ်သည်။
pending-error-text = error မှာ: { $error }။
pending-preempted = `{ $pod }` သည် Pending ဖြစ်နေသည်။ `{ $node }` အတွက် လျာထားခံရပြီး ထိုနေရာတွင် { $victims } ကို preempt လုပ်ခဲ့ကာ နေရာလွတ်ရန် စောင့်နေသည်။
pending-nominated = `{ $pod }` သည် Pending ဖြစ်နေသည်။ `{ $node }` အတွက် လျာထားခံရပြီး နေရာလွတ်ရန် စောင့်နေသည်။
pending-no-nodes = `{ $pod }` သည် Pending ဖြစ်နေသည်။ cluster တွင် node မရှိပါ။
pending-not-retried = `{ $pod }` သည် Pending ဖြစ်နေသည်။ `{ $node }` က ယခု လက်ခံနိုင်သော်လည်း scheduler ကို ထပ်ကြိုးစားစေမည့်အရာ မဖြစ်သေးပါ။ ငါးမိနစ်ခန့်တိုင်း ထပ်ကြိုးစားပြီး နောက်တစ်ကြိမ်မှာ { $at } တွင် ဖြစ်သည်။
pending-not-tried = `{ $pod }` သည် Pending ဖြစ်နေသည်။ `{ $node }` က လက်ခံနိုင်သော်လည်း scheduler က မကြိုးစားရသေးပါ။
pending-claims = `{ $pod }` သည် Pending ဖြစ်နေသည်။ ၎င်း၏ claim များ အသင့်မဖြစ်မချင်း မည်သည့် node ကမျှ လက်မခံနိုင်ပါ။
pending-only-node = `{ $pod }` သည် Pending ဖြစ်နေသည်။ တစ်ခုတည်းသော node `{ $node }` နှင့် အဆင်မပြေပါ။
pending-own-node = `{ $pod }` သည် Pending ဖြစ်နေသည်။ `{ $node }` ပေါ်တွင်သာ run နိုင်ပြီး ထို node နှင့် အဆင်မပြေပါ။
pending-none-fits = `{ $pod }` သည် Pending ဖြစ်နေသည်။ node { $count } ခုအနက် တစ်ခုမျှ အဆင်မပြေပါ။
pending-retry = scheduler သည် အထောက်အကူဖြစ်နိုင်သော ပြောင်းလဲမှု ရှိသည်နှင့် ထပ်ကြိုးစားပြီး မရှိပါက { $at } တွင် ထပ်ကြိုးစားသည်။
pending-closest = { $more ->
    [0] အနီးစပ်ဆုံး: `{ $node }`။ { $reason }
   *[other] အနီးစပ်ဆုံး: `{ $node }`။ { $reason } ထို node တွင် နောက်ထပ် အတားအဆီး { $more } ခု ရှိသည်။
}
pending-objections = { $reason } ထို node တွင် နောက်ထပ် အတားအဆီး { $more } ခု ရှိသည်။
pending-also = ထို့အပြင် `{ $node }` တွင်: { $reason }
pending-one-pod-for-all-terms = Kubernetes သည် required term အားလုံးနှင့် ကိုက်ညီသော pod တစ်ခုတည်းကို ရှာသည်။ term တစ်ခုလျှင် pod တစ်ခုစီ ရှိရုံဖြင့် မလုံလောက်ပါ။
pending-spread-counts-tainted = taint `{ $taint }` က pod ကို ဝင်ခွင့်မပြုသော်လည်း `{ $domain }` သည် pod အနည်းဆုံးဖြစ်၍ ကန့်သတ်ချက်ကို သတ်မှတ်သည်။ `nodeTaintsPolicy: Honor` ဖြစ်လျှင် taint ရှိသော node များကို ထည့်မတွက်ပါ။
pending-spread-counts-unselected = pod က ထိုနေရာရှိ node တစ်ခုကိုမျှ မရွေးသော်လည်း `{ $domain }` သည် pod အနည်းဆုံးဖြစ်၍ ကန့်သတ်ချက်ကို သတ်မှတ်သည်။ `nodeAffinityPolicy: Honor` ဖြစ်လျှင် ထိုသို့သော node များကို ထည့်မတွက်ပါ။
pending-spread-emptiest-blocked = `{ $domain }` သည် pod အနည်းဆုံးဖြစ်၍ ကန့်သတ်ချက်ကို သတ်မှတ်သော်လည်း ၎င်းကလည်း ဤ pod ကို လက်မခံနိုင်ပါ။ `{ $node }` တွင်: { $reason }
pending-label-nowhere = `{ $key }` label ရှိသော node မရှိပါ။
pending-label-values = node များပေါ်ရှိ `{ $key }` ၏ တန်ဖိုးများမှာ { $values } ဖြစ်သည်။
pending-resource-nowhere = `{ $resource }` ပေးသော node မရှိပါ။ device plugin သို့မဟုတ် node ၏ ကိုယ်ပိုင် setup က ၎င်းကို အစီရင်ခံရမည် ဖြစ်သည်။
pending-outdated = pod ၏ template သည် ၎င်း၏ StatefulSet `{ $name }` ထက် ဟောင်းနေပြီး StatefulSet က pod များ ready ဖြစ်သည်အထိ စောင့်ပြီးမှ update လုပ်သည်။ pod ကို ဖျက်ပါ။ template အသစ်ဖြင့် ပြန်ပေါ်လာမည် ဖြစ်သည်။
pending-outdated-on-delete = pod ၏ template သည် ၎င်း၏ StatefulSet `{ $name }` ထက် ဟောင်းနေပြီး StatefulSet ၏ strategy မှာ `OnDelete` ဖြစ်သည်။ pod ကို ဖျက်ပါ။ template အသစ်ဖြင့် ပြန်ပေါ်လာမည် ဖြစ်သည်။
pending-outdated-partition = pod ၏ template သည် ၎င်း၏ StatefulSet `{ $name }` ထက် ဟောင်းနေပြီး StatefulSet ၏ `partition` က ၎င်းကို ထို template တွင် ဆက်ထားသည်။
placed-long-ago = `{ $pod }` ကို { $at } တွင် `{ $node }` ပေါ် နေရာချခဲ့သည်။ ထို့နောက် ပြောင်းလဲမှု များသဖြင့် အမှတ်များကို သိမ်းမထားတော့ပါ။
placed-tie = `{ $pod }` ကို { $at } တွင် `{ $node }` ပေါ် နေရာချခဲ့သည်။ { $others } နှင့် { $points } မှတ်စီ တူခဲ့ပြီး Kubernetes သည် အမှတ်တူလျှင် ကျပန်း ရွေးသည်။
placed-ahead = `{ $pod }` ကို { $at } တွင် `{ $runner_up }` ထက် { $points } မှတ် သာသော `{ $node }` ပေါ် နေရာချခဲ့သည်။ { $advantage }
placed-nominated = `{ $pod }` ကို { $at } တွင် ၎င်းအတွက် လျာထားသော node `{ $node }` ပေါ် နေရာချခဲ့သည်။
placed-only-node = `{ $pod }` ကို { $at } တွင် တစ်ခုတည်းသော node `{ $node }` ပေါ် နေရာချခဲ့သည်။
placed-first-fit = profile က အမှတ်မပေးသဖြင့် `{ $pod }` ကို { $at } တွင် ပထမဆုံး အဆင်ပြေသော node `{ $node }` ပေါ် နေရာချခဲ့သည်။
placed-only-fit = { $count ->
    [1] `{ $pod }` ကို { $at } တွင် စစ်ဆေးခဲ့သည့် တစ်ခုတည်းသော node `{ $node }` ပေါ် နေရာချခဲ့သည်။
   *[other] `{ $pod }` ကို { $at } တွင် node { $count } ခုအနက် တစ်ခုတည်း အဆင်ပြေသော `{ $node }` ပေါ် နေရာချခဲ့သည်။
}
placed-by-binding = `{ $pod }` ကို scheduler က မဟုတ်ဘဲ Binding က { $at } တွင် `{ $node }` ပေါ် နေရာချခဲ့သည်။
placed-before-import = cluster ကို import လုပ်ချိန်တွင် `{ $pod }` သည် `{ $node }` ပေါ်တွင် ရှိနေခဲ့သည်။
placed-by-name = `{ $pod }` သည် `nodeName` တွင် `{ $node }` ကို သတ်မှတ်ထားသဖြင့် scheduler က ၎င်းကို လုံးဝ မမြင်ခဲ့ပါ။
placed-by-profile = ၎င်းအတွက် node များကို profile `{ $profile }` ဖြင့် အကဲဖြတ်သည်။
placed-preempted = နေရာရရန် { $victims } ကို preempt လုပ်ခဲ့သည်။
placed-past-cordon = { $keyless ->
    [yes] `{ $node }` ကို cordon လုပ်ထားသော်လည်း pod တွင် key မပါသော toleration ရှိပြီး ၎င်းသည် cordon နှင့်လည်း ကိုက်ညီသည်။ ထို့ကြောင့် drain လုပ်ထားသော node သို့ ပြန်ရောက်နိုင်သည်။ လိုအပ်သော key ကို သတ်မှတ်ပါ။
   *[no] `{ $node }` ကို cordon လုပ်ထားသော်လည်း pod သည် cordon ကို tolerate လုပ်သည်။
}
placed-replaces = ၎င်းသည် `{ $pod }` ကို အစားထိုးသည်။
placed-replaces-namesake = ၎င်းသည် ယခင် `{ $pod }` ကို အစားထိုးသည်။
placed-node-missing = node `{ $node }` မရှိပါ။ ပေါ်မလာပါက pod garbage collector က 80 စက္ကန့်အတွင်း pod ကို ဖယ်ရှားမည် ဖြစ်သည်။
placed-rule-ignored = ယခုဆိုလျှင် ထိုနေရာတွင် schedule လုပ်၍ ရမည် မဟုတ်ပါ။ { $reason } run နေစဉ် ထိုစည်းမျဉ်းကို လျစ်လျူရှုသဖြင့် ဆက်ရှိနေသည်။
placed-not-rebalanced = ယခု schedule လုပ်ပါက `{ $node }` သို့ ရောက်မည် ဖြစ်သည်။ { $advantage } Kubernetes သည် run နေသော pod များကို မည်သည့်အခါမျှ ပြန်မညှိသဖြင့် ဆက်ရှိနေသည်။
placed-preference-unmet = `{ $node }` သည် pod ၏ preferred node affinity တစ်ခုနှင့်မျှ မကိုက်ညီသော်လည်း ထို affinity သည် အမှတ်တိုးရုံသာ ဖြစ်သည်။ Kubernetes သည် run နေသော pod များကို မည်သည့်အခါမျှ ပြန်မညှိသဖြင့် ပိုကောင်းသော node ပေါ်လာလျှင်ပင် ဆက်ရှိနေသည်။
placed-despite-soft-taint = ၎င်းသည် `{ $node }` ပေါ်ရှိ `{ $taint }` ကို tolerate မလုပ်သော်လည်း အမှတ်လျော့ရုံသာ ဖြစ်သည်။ Kubernetes သည် run နေသော pod များကို မည်သည့်အခါမျှ ပြန်မညှိသဖြင့် ဆက်ရှိနေသည်။

preemption-budget-overridden = { $allowed ->
    [0] Budget `{ $budget }` က disruption လုံးဝ ခွင့်မပြုခဲ့သော်လည်း preemption က ၎င်း၏ pod { $taken } ခုကို ဖယ်ရှားခဲ့သည်။ Preemption သည် ဖြစ်နိုင်သည့်အခါမှသာ budget များကို လိုက်နာသည်။
   *[other] Budget `{ $budget }` က disruption { $allowed } ခု ခွင့်ပြုခဲ့သော်လည်း preemption က ၎င်း၏ pod { $taken } ခုကို ဖယ်ရှားခဲ့သည်။ Preemption သည် ဖြစ်နိုင်သည့်အခါမှသာ budget များကို လိုက်နာသည်။
}
preemption-budget-respected = Budget `{ $budget }` က disruption { $allowed } ခု ခွင့်ပြုခဲ့ပြီး preemption က ထိုဘောင်အတွင်း ၎င်း၏ pod { $taken } ခုကို ဖယ်ရှားခဲ့သည်။
preemption-budget-spared = { $allowed ->
    [0] Budget `{ $budget }` က disruption လုံးဝ ခွင့်မပြုခဲ့ဘဲ preemption ကလည်း ၎င်း၏ pod တစ်ခုမျှ မဖယ်ရှားခဲ့ပါ။
   *[other] Budget `{ $budget }` က disruption { $allowed } ခု ခွင့်ပြုခဲ့ပြီး preemption က ၎င်း၏ pod တစ်ခုမျှ မဖယ်ရှားခဲ့ပါ။
}
preemption-cannot-help = Pod များကို ဖယ်ရှားလျှင်လည်း အတားအဆီးအားလုံး မပြေလည်နိုင်သောကြောင့် `{ $node }` တွင် preemption က အထောက်အကူ မဖြစ်ပါ။
preemption-no-lower-priority = `{ $node }` တွင် ၎င်း၏ priority { $priority } ထက် နိမ့်သော pod မရှိသောကြောင့် preemption က အထောက်အကူ မဖြစ်ပါ။
preemption-policy-never = ၎င်းသည် ထိုနေရာရှိ pod များထက် priority မြင့်သော်လည်း ၎င်း၏ `preemptionPolicy` မှာ `Never` ဖြစ်သည်။
preemption-disabled = ၎င်းသည် ထိုနေရာရှိ pod များထက် priority မြင့်သော်လည်း ၎င်း၏ scheduler profile တွင် `DefaultPreemption` မပါရှိပါ။
preemption-not-enough = `{ $node }` တွင် preemption က အထောက်အကူ မဖြစ်ပါ။ ၎င်း၏ priority { $priority } ထက် နိမ့်သော pod များ မရှိလျှင်ပင် ဆံ့မည် မဟုတ်ပါ။
privacy-at-line = စာကြောင်း { $line }: { $problem }
privacy-line = စာကြောင်း { $line }
privacy-secret-value = Secret တစ်ခု၏ တန်ဖိုး
privacy-unreadable-dump = { $place } သည် dump ဖြစ်ပုံရပြီး { $problem } ကြောင့် ချုံ့၍ မရပါ
privacy-suspect = လျှို့ဝှက်ဖြစ်နိုင်သော တန်ဖိုးများ
privacy-value-in-place = { $place } ရှိ { $value }
privacy-secret = Secret `{ $name }`
privacy-private-key = private key တစ်ခု
privacy-variable = environment တန်ဖိုး `{ $name }`
privacy-secret-entry = Secret ထဲရှိ `{ $key }`
privacy-registry-password = registry တစ်ခု၏ စကားဝှက်
privacy-unnamed-variable = environment တန်ဖိုးတစ်ခု
pvc-bound = `{ $subject }` သည် volume `{ $volume }` နှင့် ချိတ်ဆက်ထားသည်။
pvc-waits-for-pod = `{ $subject }` ၏ class `{ $class }` တွင် `WaitForFirstConsumer` ရှိသောကြောင့် ၎င်းကို သုံးသော pod တစ်ခု node ရသည်အထိ Pending ဖြစ်နေသည်။
pvc-unused-is-normal = ၎င်းကို သုံးသော pod မရှိသေးသဖြင့် ဤသည်မှာ ပုံမှန်ဖြစ်သည်။
pvc-pod-waits = Pod `{ $pod }` က ၎င်းကို သုံးပြီး ထို pod မှာ `{ $status }` ဖြစ်နေသည်။
pvc-deleted-in-use = `{ $subject }` ကို ဖျက်ထားပြီး pod { $pods } မရှိတော့သည်အထိ `Terminating` အဖြစ် ကျန်နေမည် ဖြစ်သည်။
pvc-used-by = Pod { $pods } က ၎င်းကို သုံးသည်။
pvc-volume-released = Volume `{ $volume }` သည် ယခင် claim `{ $claim }` ကို ညွှန်းထားဆဲ ဖြစ်သည်။ ၎င်း၏ `claimRef` ကို မဖယ်ရှားမချင်း ပြန်သုံးမည် မဟုတ်ပါ။
pvc-volume-reserved = Volume `{ $volume }` ကို claim `{ $claim }` အတွက် သီးသန့်ထားသည်။
pvc-volume-differs = Volume `{ $volume }` တွင် `{ $has }` ရှိပြီး claim က `{ $wanted }` လိုအပ်သည်။
pvc-volume-small = Volume `{ $volume }` တွင် { $size } ရှိပြီး claim က { $wanted } လိုအပ်သည်။
pvc-volume-modes = Volume `{ $volume }` က { $has } ပေးပြီး claim က { $wanted } လိုအပ်သည်။
pvc-volume-labels = Volume `{ $volume }` ၏ label များသည် claim ၏ selector `{ $selector }` နှင့် မကိုက်ညီပါ။
question-share = ဤအရာကို မျှဝေ
question-hint = ဤအဖြေအတွက် လိုအပ်သည်များသာ ပါသော link အတို ပြုလုပ်ပါ
question-title = ဤမေးခွန်းကိုသာ မျှဝေရန်
question-working = အဖြေအတွက် မလိုသည်များကို ဖယ်နေသည်။
question-so-far = ယခုအထိ: { $size }။
question-nodes = node { $count } ခု
question-workloads = workload { $count } ခု
question-shrunk = link တွင် { $before } အနက် { $after } ပါသည်။ ၎င်း၏ script ကို run ကြည့်ပြီး အဖြေ တူညီသည်:
question-all-kept = link တွင် cluster တစ်ခုလုံး ပါသည်: { $before }။ ၎င်း၏ script ကို run ကြည့်ပြီး အဖြေ တူညီသည်:
question-cut-short = ရှာဖွေမှုသည် အလုပ်ကန့်သတ်ချက်တွင် ရပ်သွားသဖြင့် script တွင် အဖြေအတွက် လိုသည်ထက် ပိုပါနိုင်သည်။
question-neutral-names = ယေဘုယျအမည်များ သုံးရန်
question-own-names = link ရှိသူတိုင်း ဤ script ထဲရှိ အမည်၊ label နှင့် image များကို ဖတ်နိုင်သည်။
question-neutral-hint = အမည်၊ label၊ taint နှင့် image များကို အစားထိုးသည်။ လူသိများသော key များနှင့် ပမာဏများ မပြောင်းပါ။
question-no-neutral-names = ယေဘုယျအမည်များဖြင့် run ရာတွင် အဖြေ မတူသဖြင့် ထို link မရှိပါ။
question-script = link ထဲရှိ script
question-length = စာလုံး { $length } လုံး
question-too-long = link တွင် စာလုံး { $length } လုံး ရှိသည်။ chat tool များသည် { $limit } လုံးကျော်သော link ကို ဖြတ်ပစ်နိုင်သဖြင့် script ကို file အဖြစ် ပို့ပါ။
question-copied = link ကို ကူးပြီးပါပြီ။
question-not-copied = browser က ကူးခွင့် မပြုပါ။ link ကို ရွေးပြီး ကူးပါ။
question-cannot-shrink = အဖြေတူသော ပိုသေးသည့် scenario မတွေ့ပါ။ scenario တစ်ခုလုံးကို မျှဝေပါ။
question-no-subject = ဤအချိန်တွင် `{ $subject }` မရှိပါ။
question-no-row = ချို့ယွင်းမှု `{ $fault }` အတွက် `{ $subject }` ၏ အတန်း drill တွင် မရှိပါ။
refused-answer = API server ၏ အဖြေ: { $answer }
refused-over-quota = ResourceQuota `{ $quota }` က `{ $resource }` ကို { $hard } အထိ ခွင့်ပြုသည်။ Namespace က { $used } သုံးထားပြီး ယခု နောက်ထပ် { $wanted } လိုအပ်သည်။
refused-unstated = ResourceQuota `{ $quota }` အရ container တိုင်းသည် { $resources } ကို သတ်မှတ်ရသည်။ ၎င်းကို template တွင် သတ်မှတ်ပါ၊ သို့မဟုတ် မူလတန်ဖိုးများပါသော LimitRange တစ်ခု ထည့်ပါ။
refused-no-class = Template က ညွှန်းထားသော { $kind } `{ $class }` မရှိပါ။ ၎င်းကို ဖန်တီးပါ၊ သို့မဟုတ် အမည်ကို ပြင်ပါ။
refused-limit-range = Pod ၏ resource များသည် LimitRange ခွင့်ပြုသည့် ဘောင်ပြင်ပတွင် ရှိသည်။ Namespace တွင် { $ranges } ရှိသည်။
refused-default-limit = Container တစ်ခု၏ request သည် LimitRange က ပေးသော မူလ limit ထက် များနေသည်။ ၎င်း၏ ကိုယ်ပိုင် limit ကို သတ်မှတ်ပါ၊ သို့မဟုတ် { $ranges } ကို ပြောင်းပါ။
refused-retry = `FailedCreate` event သည် `{ $owner }` ပေါ်တွင် ရှိသည်။ ၎င်း၏ controller က { $time } တွင် ထပ်ကြိုးစားမည် ဖြစ်သည်။
refused-no-longer = အကြောင်းရင်း မရှိတော့သော်လည်း controller သည် ငြင်းပယ်ခံရတိုင်း ပိုကြာကြာ စောင့်သည်။ { $time } တွင် ထပ်ကြိုးစားမည် ဖြစ်သည်။
remedy-old-first = `maxUnavailable: { $count }` နှင့် `maxSurge: 0` ဖြင့် အစားထိုး replica မစတင်မီ replica အဟောင်းကို ရပ်ပါ
remedy-recreate = Strategy `Recreate` ဖြင့် replica အဟောင်းအားလုံးကို အရင်ရပ်ပါ
remedy-undo = ယခင် template သို့ ပြန်သွားပါ
remedy-undo-and-delete = ယခင် template သို့ ပြန်သွားပြီး `{ $pod }` ကို ဖျက်ပါ
remedy-resume = Rollout ကို ဆက်လုပ်ပါ
remedy-rolling-update = Update strategy `RollingUpdate` ကို သုံးပါ
remedy-no-partition = `partition: 0` ဖြင့် pod တိုင်းကို update လုပ်ပါ
remedy-delete-pod = လက်ရှိ template မှ ပြန်ဖန်တီးစေရန် `{ $pod }` ကို ဖျက်ပါ
remedy-unsuspend = `suspend: false` ဟု သတ်မှတ်ပါ
remedy-parallelism = `parallelism: 1` ဟု သတ်မှတ်ပါ
remedy-out-of-service = `{ $node }` အမှန်တကယ် ပိတ်ထားလျှင် out of service ဟု မှတ်သားပါ
remedy-uncordon = `{ $node }` ကို uncordon လုပ်ပါ
remedy-tolerate = `{ $taint }` ကို tolerate လုပ်ပါ
remedy-request-less = လုံလောက်ပါက { $amount } သာ request လုပ်ပါ
remedy-drop-field = Template မှ `{ $field }` ကို ဖယ်ရှားပါ
remedy-drop-node-name = `nodeName` ကို ဖယ်ရှားပြီး scheduler ကို ရွေးစေပါ
remedy-copy-class = RuntimeClass `{ $class }` ၏ selector နှင့် toleration များကို template ထဲသို့ ကူးထည့်ပါ
remedy-raise-quota = ResourceQuota `{ $quota }` ကို { $limits } အထိ တိုးပါ
remedy-allow-one = `maxUnavailable: 1` ဖြင့် budget `{ $budget }` ကို eviction တစ်ခု ခွင့်ပြုစေပါ
remedy-scale = Budget တွင် တစ်ခု အပိုရှိစေရန် `{ $workload }` ကို replica { $replicas } ခုဖြင့် run ပါ
remedy-evict-unready = Ready မဖြစ်သော pod များကို evict လုပ်ခွင့်ပေးရန် budget `{ $budget }` ကို ပြင်ပါ
remedy-delete-budget = Budget `{ $budget }` ကို ဖျက်ပါ
remedy-drop-finalizers = ရှင်းလင်းစရာ မကျန်တော့လျှင် `{ $pod }` ၏ finalizer များကို ဖယ်ရှားပါ
rollout-stalled = `{ $subject }` ၏ rollout သည် { $wanted } ခုအနက် { $updated } ခု update ပြီးချိန်တွင် တစ်နေသည်။ { $pods }
rollout-underway = `{ $subject }` ကို rollout လုပ်နေပြီး { $wanted } ခုအနက် { $updated } ခု update ပြီးဖြစ်သည်။
rollout-paused = `{ $subject }` ၏ rollout ကို ခေတ္တရပ်ထားပြီး { $wanted } ခုအနက် { $updated } ခု update ပြီးဖြစ်သည်။
rollout-paused-effect = Deployment ကို ခေတ္တရပ်ထားစဉ် template ကို ပြောင်းသော်လည်း မည်သည့် pod ကိုမျှ အစားမထိုးပါ။
rollout-min-ready = `minReadySeconds` ကြောင့် pod အသစ်တိုင်းသည် { $seconds } စက္ကန့်ကြာ ready ဖြစ်ပြီးမှ အရေအတွက်ဝင်သည်။
rollout-recreate-waits = Strategy `Recreate` တွင် pod အဟောင်းအားလုံး မကုန်မချင်း pod အသစ် မဖန်တီးပါ။
rollout-old-replica-holds = Pod အသစ်သည် { $amount } လိုအပ်သည်။ `{ $node }` တွင် ဆံ့နိုင်သော်လည်း ၎င်းလိုအပ်သည်ကို replica အဟောင်း `{ $holder }` က ယူထားသည်။
rollout-old-replica-blocks = Replica အဟောင်းများကသာ pod အသစ်ကို `{ $node }` ပေါ် မရောက်အောင် တားနေသည်။ { $reason }
rollout-rounds-to-zero = `maxUnavailable` မှာ { $replicas } ၏ { $percent } ဖြစ်၍ အောက်ကိန်းပြည့်ယူလျှင် 0 ရသောကြောင့် အသစ်တစ်ခု ready မဖြစ်မချင်း replica အဟောင်း တစ်ခုမျှ မရပ်ပါ။
rollout-none-unavailable = `maxUnavailable` မှာ 0 ဖြစ်သောကြောင့် အသစ်တစ်ခု ready မဖြစ်မချင်း replica အဟောင်း တစ်ခုမျှ မရပ်ပါ။
rollout-unavailable-used = `maxUnavailable` က replica { $count } ခုသာ ရပ်ခွင့်ပြုသောကြောင့် အသစ်တစ်ခု ready မဖြစ်မချင်း replica အဟောင်းများ ထပ်မရပ်ပါ။
rollout-deadline-ahead = { $time } တွင် Deployment က `ProgressDeadlineExceeded` ဟု အစီရင်ခံမည် ဖြစ်သည်။ Kubernetes သည် အလိုအလျောက် rollback မလုပ်ပါ။
rollout-deadline-passed = { $seconds } စက္ကန့်ကြာ တိုးတက်မှု မရှိသဖြင့် { $time } တွင် `ProgressDeadlineExceeded` ဟု အစီရင်ခံခဲ့သည်။ Kubernetes သည် ဆက်ကြိုးစားနေပြီး အလိုအလျောက် rollback မလုပ်ပါ။
rollout-old-replica-set = ၎င်းတွင် Deployment ၏ ယခင် template ရှိပြီး ၎င်း၏ အရွယ်အစားကို ထို Deployment က သတ်မှတ်သည်။
rollout-on-delete = Update strategy `OnDelete` တွင် pod ကို သင်ဖျက်မှသာ template အသစ်ကို ရသည်။
score-negative-weight = အဓိကအားဖြင့် `{ $plugin }` ၏ weight သည် အနုတ်ဖြစ်ပြီး ၎င်းက ထို node ကို အမှတ်ပိုနည်း ပေးခဲ့သောကြောင့် ဖြစ်သည်။
score-taints = အဓိကအားဖြင့် ၎င်းသည် `{ $node }` ပေါ်ရှိ { $taints } ကို tolerate မလုပ်သောကြောင့် ဖြစ်သည်။
score-node-affinity = အဓိကအားဖြင့် ထို node သည် ၎င်း၏ preferred node affinity နှင့် ပိုကိုက်ညီသောကြောင့် ဖြစ်သည်။
score-added-affinity = အဓိကအားဖြင့် ထို node သည် profile ၏ `addedAffinity` ထဲရှိ ဦးစားပေးချက်များနှင့် ပိုကိုက်ညီသောကြောင့် ဖြစ်သည်။
score-both-affinities = အဓိကအားဖြင့် ၎င်း၏ preferred node affinity နှင့် profile ၏ `addedAffinity` ကို ပေါင်းကြည့်လျှင် ထို node က ပိုကိုက်ညီသောကြောင့် ဖြစ်သည်။
score-pod-affinity = အဓိကအားဖြင့် pod affinity နှင့် anti-affinity က ထိုနေရာရှိ pod များကို ပိုဦးစားပေးသောကြောင့် ဖြစ်သည်။
score-default-spread = အဓိကအားဖြင့် `{ $node }` သို့မဟုတ် ၎င်း၏ zone တွင် အခြား replica များ ပိုများခဲ့သောကြောင့် ဖြစ်သည်။
score-profile-spread = အဓိကအားဖြင့် profile ၏ `defaultConstraints` အရ replica များကို ပိုညီညာစွာ ဖြန့်ပေးသောကြောင့် ဖြစ်သည်။
score-spread = အဓိကအားဖြင့် ကိုက်ညီသော pod များကို ပိုညီညာစွာ ဖြန့်ပေးသောကြောင့် ဖြစ်သည်။
score-image = အဓိကအားဖြင့် ထို node တွင် ၎င်း၏ image ရှိနှင့်ပြီး ဖြစ်သောကြောင့် ဖြစ်သည်။
score-storage = အဓိကအားဖြင့် ထိုနေရာရှိ storage သည် ၎င်း၏ claim များ၏ အရွယ်အစားနှင့် ပိုသင့်တော်သောကြောင့် ဖြစ်သည်။
score-improves-balance = အဓိကအားဖြင့် ၎င်း၏ request များသည် ထို node ပေါ်ရှိ { $resources } မျှတမှုအတွက် ပိုကောင်းသောကြောင့် ဖြစ်သည်။
score-balanced = အဓိကအားဖြင့် ထို node ၏ { $resources } ကို ပိုမျှတစွာ သုံးနိုင်မည် ဖြစ်သောကြောင့် ဖြစ်သည်။
score-least-allocated = { $weighted ->
    [yes] အဓိကအားဖြင့် profile ၏ weight များအရ ထို node တွင် { $resources } လွတ်နေသည့် အချိုး ပိုများခဲ့သောကြောင့် ဖြစ်သည်။
   *[no] အဓိကအားဖြင့် ထို node တွင် { $resources } လွတ်နေသည့် အချိုး ပိုများခဲ့သောကြောင့် ဖြစ်သည်။
}
score-most-allocated = { $weighted ->
    [yes] အဓိကအားဖြင့် profile ၏ weight များအရ ထို node တွင် { $resources } သုံးထားသည့် အချိုး ပိုများပြီး ယင်းကို `MostAllocated` က ဦးစားပေးသောကြောင့် ဖြစ်သည်။
   *[no] အဓိကအားဖြင့် ထို node တွင် { $resources } သုံးထားသည့် အချိုး ပိုများပြီး ယင်းကို `MostAllocated` က ဦးစားပေးသောကြောင့် ဖြစ်သည်။
}
score-capacity-ratio = အဓိကအားဖြင့် ထို node ၏ { $resources } သုံးစွဲမှုသည် profile ၏ `RequestedToCapacityRatio` shape အရ အမှတ်ပိုရမည် ဖြစ်သောကြောင့် ဖြစ်သည်။
share-copied = { $changes_outcome ->
    [yes] Link ကို ကူးပြီးပါပြီ။ ၎င်းသည် ဤ scenario ကို { $clock } တွင် ရပ်ထားလျက် ဖွင့်ပေးသည်။
   *[no] Link ကို ကူးပြီးပါပြီ။ ၎င်းသည် ဤ scenario ကို pod အမည်များ မပြောင်းဘဲ { $clock } တွင် ရပ်ထားလျက် ဖွင့်ပေးသည်။
}
share-not-copied = { $changes_outcome ->
    [yes] ဤ link ကို ရွေးပြီး ကူးပါ။ ၎င်းသည် ဤ scenario ကို { $clock } တွင် ရပ်ထားလျက် ဖွင့်ပေးသည်။
   *[no] ဤ link ကို ရွေးပြီး ကူးပါ။ ၎င်းသည် ဤ scenario ကို pod အမည်များ မပြောင်းဘဲ { $clock } တွင် ရပ်ထားလျက် ဖွင့်ပေးသည်။
}
share-opens = { $changes_outcome ->
    [yes] ဤ link သည် ဤ scenario ကို { $clock } တွင် ရပ်ထားလျက် ဖွင့်ပေးသည်။
   *[no] ဤ link သည် ဤ scenario ကို pod အမည်များ မပြောင်းဘဲ { $clock } တွင် ရပ်ထားလျက် ဖွင့်ပေးသည်။
}
share-nothing-uploaded = Scenario တစ်ခုလုံး link ထဲတွင် ပါသည်။ မည်သည့်အရာကိုမျှ upload မလုပ်ပါ။
share-without-drafts = Apply မလုပ်ရသေးသော ပြင်ဆင်ချက်များ မပါဝင်ပါ။
share-dump-whole = { $places } ရှိ dump ကို ၎င်း၏ Secret များနှင့် environment တန်ဖိုးများအပါအဝင် အပြည့်အစုံ မျှဝေသည်။
share-dump-cut = { $places } ရှိ dump ကို scheduling အတွက် လိုအပ်သလောက်သာ ချုံ့ထားသည်။ Secret၊ environment တန်ဖိုးနှင့် command line များ မပါဝင်ပါ။
share-values-left-out = ဤတန်ဖိုးများကို ချန်ထားသည်: { $values }။
share-values-readable = ဤအရာကို ရရှိသူတိုင်း { $values } ကို ဖတ်နိုင်သည်။
share-other-outcome = ချန်ထားသည်များ မပါလျှင် ရလဒ်သည် သင်မြင်နေရသည်နှင့် ကွဲပြားသည်။ Pod များ၏ အမည်၊ node သို့မဟုတ် အခြေအနေ ပြောင်းသွားခြင်း၊ သို့မဟုတ် command တစ်ခု မအောင်မြင်ခြင်း ဖြစ်သည်။ မပို့မီ link ကို ဖွင့်ကြည့်ပါ။
share-link = Link
share-copy-link = Link ကူးရန်
share-download-script = Script ဒေါင်းလုဒ်
share-download-whole-script = Script အပြည့်အစုံ ဒေါင်းလုဒ်
share-keep-dump-whole = Dump အပြည့်ထားရန်
share-leave-these-values-out = ဤတန်ဖိုးများ ချန်ထားရန်
starter-empty = File အလွတ်
starter-pod = Pod
starter-deployment = Deployment
starter-toleration = အချိန်ကန့်သတ်ပါ toleration
starter-node-affinity = Node affinity
starter-anti-affinity = Pod anti-affinity
starter-spread = Topology spread
starter-daemon-set = DaemonSet
starter-job = Job
starter-budget = Disruption budget
starter-priority = Priority နှင့် preemption
starter-bin-packing = Scheduler: bin packing
starter-second-scheduler = Scheduler: ဒုတိယတစ်ခု
starter-blank-title = ကျွန်ုပ်၏ scenario
starter-tour-title = ခဏသာ နေခွင့်ရခြင်း
starter-link-title = မျှဝေထားသော scenario
starter-import-title = { $file } မှ import
statefulset-held-back = `{ $subject }` သည် pod { $count } ခုကို update မလုပ်ဘဲ ယခင် template ဖြင့် ထားသည်: { $pods }။
statefulset-partition = ၎င်း၏ `partition` မှာ { $partition } ဖြစ်ပြီး ထိုထက် နံပါတ်ငယ်သော pod များကို နဂိုအတိုင်း ထားသည်။
statefulset-keeps-old-pod = { $on_delete ->
    [yes] `{ $pod }` တွင် ယခင် template ရှိနေဆဲ ဖြစ်သည်။ Update strategy `OnDelete` ကြောင့် သင်မဖျက်မချင်း ထိုအတိုင်း ရှိနေမည် ဖြစ်သည်။
   *[no] `{ $pod }` တွင် ယခင် template ရှိနေဆဲ ဖြစ်သည်။ StatefulSet သည် မည်သည့် pod ကိုမျှ update မလုပ်မီ ၎င်း ready ဖြစ်ရန် စောင့်သဖြင့် ၎င်းကို သင်ဖျက်ရမည် ဖြစ်သည်။
}
statefulset-one-of-a-name = StatefulSet သည် အမည်တူ pod နှစ်ခုကို မည်သည့်အခါမျှ မ run သဖြင့် `{ $pod }` မပျောက်မချင်း ၎င်းကို အစားမထိုးပါ။
statefulset-update-waits = Update သည် `{ $pod }` ready ဖြစ်ရန် စောင့်နေသဖြင့် pod { $count } ခုသည် ယခင် template ဖြင့် ရှိနေသည်။
statefulset-in-order = `podManagementPolicy` မှာ `OrderedReady` ဖြစ်သောကြောင့် `{ $pod }` ready မဖြစ်မချင်း နောက်ထပ် pod { $count } ခုကို မဖန်တီးပါ။
statefulset-scale-down-waits = `podManagementPolicy` မှာ `OrderedReady` ဖြစ်သောကြောင့် scale လျှော့ခြင်းသည်လည်း `{ $pod }` ကို စောင့်သည်။
storage-place-node = node { $values }
storage-place-zone = zone { $values }
storage-place-region = region { $values }
storage-place-labelled = `{ $rule }` ရှိသော node များ
storage-place-none = မည်သည့် node မျှ မဟုတ်သော နေရာ
storage-place-or = { $first } သို့မဟုတ် { $second }
storage-tie = Claim `{ $claim }` က pod ကို ၎င်း၏ volume `{ $volume }` တည်ရှိရာ { $place } နှင့် ချည်နှောင်ထားသည်။
storage-node-no-label = Node တွင် `{ $key }` label မရှိပါ။
storage-node-name = ဤ node မှာ `{ $value }` ဖြစ်သည်။
storage-node-zone = Node သည် zone `{ $value }` တွင် ရှိသည်။
storage-node-region = Node သည် region `{ $value }` တွင် ရှိသည်။
storage-node-label = Node တွင် `{ $key }={ $value }` ရှိသည်။
storage-volume-too-small = `{ $volume }` တွင် { $size } သာ ရှိသည်။
storage-volume-differs = `{ $volume }` ၏ `{ $field }` ကွဲပြားနေသည်။
storage-volume-lacks-mode = `{ $volume }` တွင် claim ၏ access mode တစ်ခု မပါရှိပါ။
storage-volume-not-selected = `{ $volume }` သည် claim ၏ selector နှင့် မကိုက်ညီပါ။
storage-volume-not-available = `{ $volume }` ကို မရနိုင်ပါ။
storage-volume-spoken-for = `{ $volume }` သည် သင့်တော်သော်လည်း pod ၏ အခြား claim တစ်ခုက ယူထားသည်၊ သို့မဟုတ် ဤ claim အတွက် အခြား volume ကို သီးသန့်ထားသည်။
storage-claim-not-made = Pod အတွက် claim `{ $claim }` ကို မဖန်တီးရသေးပါ။
storage-claim-missing = Claim `{ $claim }` မရှိပါ။
storage-claim-terminating = Claim `{ $claim }` ကို ဖျက်နေသဖြင့် pod အသစ်များ သုံးခွင့် မရှိပါ။
storage-claim-foreign = Claim `{ $claim }` ကို ဤ pod အတွက် ဖန်တီးထားခြင်း မဟုတ်သဖြင့် pod ၏ ephemeral volume က သုံး၍ မရပါ။
storage-claim-lost = Claim `{ $claim }` သည် ၎င်း၏ volume `{ $volume }` ကို ဆုံးရှုံးသွားသည်။
storage-unbound-volume-missing = Claim `{ $claim }` ကို volume နှင့် မချိတ်ဆက်ရသေးပါ။ ၎င်းညွှန်းထားသော volume `{ $volume }` မရှိပါ။
storage-unbound-volume-taken = Claim `{ $claim }` ကို volume နှင့် မချိတ်ဆက်ရသေးပါ။ ၎င်းညွှန်းထားသော volume `{ $volume }` ကို အခြား claim က ပိုင်သည်။
storage-unbound-volume-unsuitable = Claim `{ $claim }` ကို volume နှင့် မချိတ်ဆက်ရသေးပါ။ ၎င်းညွှန်းထားသော volume `{ $volume }` သည် ၎င်းတောင်းဆိုသည်ကို မပေးနိုင်ပါ။
storage-unbound-no-default-class = Claim `{ $claim }` ကို volume နှင့် မချိတ်ဆက်ရသေးပါ။ Class ညွှန်းမထားသဖြင့် မူလ StorageClass ကိုဖြစ်စေ၊ အနည်းဆုံး { $size } ရှိပြီး သင့်တော်သော volume အလွတ်ကိုဖြစ်စေ စောင့်နေသည်။
storage-unbound-classless = Claim `{ $claim }` ကို volume နှင့် မချိတ်ဆက်ရသေးပါ။ Class မပါရန် တောင်းဆိုထားသဖြင့် အနည်းဆုံး { $size } ရှိပြီး သင့်တော်သော volume အလွတ်ကို စောင့်နေသည်။
storage-unbound-class-missing = Claim `{ $claim }` ကို volume နှင့် မချိတ်ဆက်ရသေးပါ။ မရှိသေးသော StorageClass `{ $class }` ကိုဖြစ်စေ၊ အနည်းဆုံး { $size } ရှိပြီး သင့်တော်သော volume အလွတ်ကိုဖြစ်စေ စောင့်နေသည်။
storage-unbound-provisioning = Claim `{ $claim }` ကို volume နှင့် မချိတ်ဆက်ရသေးပါ။ `{ $provisioner }` က class `{ $class }` ၏ volume တစ်ခု ဖန်တီးပေးရန် စောင့်နေသည်။
storage-unbound-class-makes-none = Claim `{ $claim }` ကို volume နှင့် မချိတ်ဆက်ရသေးပါ။ Class `{ $class }` က ၎င်းအတွက် volume မဖန်တီးပေးသဖြင့် အနည်းဆုံး { $size } ရှိပြီး သင့်တော်သော volume အလွတ်ကို စောင့်နေသည်။
switch-other-places = `{ $workload }`: { $old } အစား { $new }။
switch-other-course = `{ $workload }` ၏ နောက်ဆုံးရလဒ် တူသော်လည်း လမ်းခုလတ်တွင် ကွဲပြားပြီး { $clock } တွင် စတင်ကွဲသည်။
switch-same = { $clock } အထိ ကွဲပြားမှု မရှိပါ။ Node တိုင်းပေါ်ရှိ pod များရော output ပါ အတူတူ ဖြစ်သည်။
switch-differences = { $clock } အထိ ကွဲပြားသွားသည်များ:
switch-more-workloads = နောက်ထပ် workload { $count } ခု။
switch-more-commands = နောက်ထပ် command { $count } ခု။
switch-unchecked-release = { $release } (cluster အစစ်နှင့် မတိုက်စစ်ရသေး)
switch-gate = { $is_on ->
    [yes] `{ $gate }` ဖွင့်လျက်
   *[no] `{ $gate }` ပိတ်လျက်
}
switch-replayed = Kubernetes { $release } ပေါ်တွင် ပြန် run ထားသည်။
switch-replayed-with-gates = Kubernetes { $release } ပေါ်တွင် { $gates } ပြန် run ထားသည်။
switch-replayed-instead = { $old } အစား Kubernetes { $release } ပေါ်တွင် ပြန် run ထားသည်။
switch-replayed-instead-with-gates = { $old } အစား Kubernetes { $release } ပေါ်တွင် { $gates } ပြန် run ထားသည်။
switch-bullet = • { $item }
switch-pods-on-node = `{ $node }` ပေါ်တွင် pod { $count } ခု
switch-pods-with-status-on-node = `{ $node }` ပေါ်တွင် { $status } pod { $count } ခု
switch-pods-with-status = { $status } pod { $count } ခု
switch-no-pods = pod မရှိ
switch-succeeds-not-fails = `{ $command }` သည် ကျရှုံးမည့်အစား အောင်မြင်သည်။
switch-succeeds-not-waits = `{ $command }` သည် စောင့်နေမည့်အစား အောင်မြင်သည်။
switch-fails-not-succeeds = `{ $command }` သည် အောင်မြင်မည့်အစား ကျရှုံးသည်။
switch-fails-not-waits = `{ $command }` သည် စောင့်နေမည့်အစား ကျရှုံးသည်။
switch-waits-not-succeeds = `{ $command }` သည် အောင်မြင်မည့်အစား စောင့်နေဆဲ ဖြစ်သည်။
switch-waits-not-fails = `{ $command }` သည် ကျရှုံးမည့်အစား စောင့်နေဆဲ ဖြစ်သည်။
switch-succeeds-not-unstarted = `{ $command }` သည် မစတင်ဘဲ ရှိနေမည့်အစား အောင်မြင်သည်။
switch-fails-not-unstarted = `{ $command }` သည် မစတင်ဘဲ ရှိနေမည့်အစား ကျရှုံးသည်။
switch-waits-not-unstarted = `{ $command }` သည် မစတင်ဘဲ ရှိနေမည့်အစား စောင့်နေဆဲ ဖြစ်သည်။
switch-unstarted-not-succeeds = `{ $command }` သည် အောင်မြင်မည့်အစား မစတင်ရသေးပါ။
switch-unstarted-not-fails = `{ $command }` သည် ကျရှုံးမည့်အစား မစတင်ရသေးပါ။
switch-unstarted-not-waits = `{ $command }` သည် စောင့်နေမည့်အစား မစတင်ရသေးပါ။
switch-other-output = `{ $command }` ၏ output ကွဲပြားသည်။
switch-other-end = `{ $command }` သည် { $old } အစား { $new } တွင် ပြီးဆုံးသည်။
switch-unchecked-note = cluster အစစ်နှင့် မတိုက်စစ်ရသေး
switch-label = Kubernetes { $release }
switch-label-with-gates = Kubernetes { $release }၊ gate { $count } ခု သတ်မှတ်ထား
switch-bad-option = `kubernetes` option ကို သုံး၍ မရပါ: { $problem }
switch-already = Scenario သည် Kubernetes { $release } ပေါ်တွင် ရှိပြီးသား ဖြစ်သည်။

taint-cloud-provider = Cloud controller manager သည် node ကို ပြင်ဆင်ပြီးလျှင် ဤ taint ကို ဖယ်ရှားရမည် ဖြစ်သဖြင့် ၎င်း run နေကြောင်း စစ်ပါ။ Toleration ထည့်ခြင်းသည် မှန်ကန်သော ဖြေရှင်းနည်း မဟုတ်ပါ။
taint-cluster-api = Cluster API သည် node ကို label များ ပေးပြီးလျှင် ဤ taint ကို ဖယ်ရှားရမည် ဖြစ်သဖြင့် ၎င်း၏ controller များကို စစ်ပါ။ Toleration ထည့်ခြင်းသည် မှန်ကန်သော ဖြေရှင်းနည်း မဟုတ်ပါ။
taint-cilium = Cilium သည် node ပေါ်တွင် ၎င်း၏ agent ready ဖြစ်လျှင် ဤ taint ကို ဖယ်ရှားရမည် ဖြစ်သဖြင့် ထို agent နှင့် Cilium ၏ operator ကို စစ်ပါ။ Toleration ထည့်ခြင်းသည် မှန်ကန်သော ဖြေရှင်းနည်း မဟုတ်ပါ။
taint-istio = Istio သည် node ပေါ်တွင် ၎င်း၏ CNI agent ready ဖြစ်လျှင် ဤ taint ကို ဖယ်ရှားရမည် ဖြစ်သဖြင့် ထို agent ကို စစ်ပါ။ Toleration ထည့်ခြင်းသည် မှန်ကန်သော ဖြေရှင်းနည်း မဟုတ်ပါ။
taint-csi-driver = CSI driver သည် node ပေါ်တွင် ready ဖြစ်လျှင် ဤ taint ကို ဖယ်ရှားရမည် ဖြစ်သဖြင့် ထိုနေရာရှိ driver ၏ pod ကို စစ်ပါ။ Toleration ထည့်ခြင်းသည် မှန်ကန်သော ဖြေရှင်းနည်း မဟုတ်ပါ။
taint-karpenter-starts = Karpenter သည် node ကို မှတ်ပုံတင်ပြီးလျှင် ဤ taint ကို ဖယ်ရှားရမည် ဖြစ်သဖြင့် ၎င်း run နေကြောင်း စစ်ပါ။ Toleration ထည့်ခြင်းသည် မှန်ကန်သော ဖြေရှင်းနည်း မဟုတ်ပါ။
taint-start-up = Node အသစ်ကို ပြင်ဆင်ပေးသော component သည် အလုပ်ပြီးလျှင် ဤ taint ကို ဖယ်ရှားရမည် ဖြစ်သဖြင့် ထို component ကို စစ်ပါ။ Toleration ထည့်ခြင်းသည် မှန်ကန်သော ဖြေရှင်းနည်း မဟုတ်ပါ။
taint-network = Network plugin သို့မဟုတ် cloud provider က node ၏ network ကို ပြင်ဆင်ပြီးလျှင် node controller က ဤ taint ကို ဖယ်ရှားသည်။ Toleration ထည့်ခြင်းသည် မှန်ကန်သော ဖြေရှင်းနည်း မဟုတ်ပါ။
taint-pressure = Kubelet က pressure ကို အစီရင်မခံတော့လျှင် node controller က ဤ taint ကို ဖယ်ရှားသည်။ မူလသတ်မှတ်ချက်အရ အနည်းဆုံး ငါးမိနစ် ကြာသည်။ Toleration ထည့်ခြင်းသည် မှန်ကန်သော ဖြေရှင်းနည်း မဟုတ်ပါ။
taint-cordon = ယင်းကို `kubectl cordon` သို့မဟုတ် drain က ပြုလုပ်ခဲ့ပြီး `kubectl uncordon` က ဖယ်ရှားပေးသည်။ Toleration ထည့်ခြင်းသည် မှန်ကန်သော ဖြေရှင်းနည်း မဟုတ်ပါ။
taint-not-ready = Node သည် Ready ဖြစ်လျှင် node controller က ဤ taint ကို ဖယ်ရှားသဖြင့် node ၏ kubelet နှင့် network plugin ကို စစ်ပါ။ Toleration ထည့်ခြင်းသည် မှန်ကန်သော ဖြေရှင်းနည်း မဟုတ်ပါ။
taint-unreachable = Node သည် အစီရင်ခံခြင်း ရပ်သွားသည်။ ပြန်အစီရင်ခံသည့်အခါ node controller က ဤ taint ကို ဖယ်ရှားသည်။ Toleration ထည့်ခြင်းသည် မှန်ကန်သော ဖြေရှင်းနည်း မဟုတ်ပါ။
taint-out-of-service = တစ်စုံတစ်ဦးက ဤ taint ဖြင့် node ပျက်ပြီဟု ကြေညာထားပြီး node ပြန်ကောင်းလျှင် ၎င်းကို ကိုယ်တိုင် ဖယ်ရှားရမည် ဖြစ်သည်။ Toleration ထည့်ခြင်းသည် မှန်ကန်သော ဖြေရှင်းနည်း မဟုတ်ပါ။
taint-shut-down = စက်ကို ပိတ်ထားသည်။ Node ပြန် Ready ဖြစ်သည့်အခါ cloud controller manager က ဤ taint ကို ဖယ်ရှားသည်။ Toleration ထည့်ခြင်းသည် မှန်ကန်သော ဖြေရှင်းနည်း မဟုတ်ပါ။
taint-karpenter-removes = Karpenter သည် ဤ node ကို ဖယ်ရှားတော့မည် ဖြစ်ပြီး ထိုအစီအစဉ်ကို စွန့်လွှတ်မှသာ taint ကို ဖြုတ်သည်။ Toleration ထည့်ခြင်းသည် မှန်ကန်သော ဖြေရှင်းနည်း မဟုတ်ပါ။
taint-autoscaler-removes = Cluster autoscaler သည် ဤ node ကို ဖယ်ရှားတော့မည် ဖြစ်ပြီး ထိုအစီအစဉ်ကို စွန့်လွှတ်မှသာ taint ကို ဖြုတ်သည်။ Toleration ထည့်ခြင်းသည် မှန်ကန်သော ဖြေရှင်းနည်း မဟုတ်ပါ။
taint-reclaimed = Cloud provider သည် ဤစက်ကို ရပ်တော့မည် သို့မဟုတ် ပြန်သိမ်းတော့မည် ဖြစ်သည်။ Toleration ထည့်ခြင်းသည် မှန်ကန်သော ဖြေရှင်းနည်း မဟုတ်ပါ။
taint-control-plane = ဤ taint သည် node ကို control plane အတွက် သီးသန့်ထားပြီး ၎င်းကို မည်သည့်အရာကမျှ မဖယ်ရှားပါ။ သာမန် pod များသည် worker node များပေါ်တွင် ရှိသင့်သည်။
taint-add-ons = ဤ taint သည် node ကို cluster ၏ ကိုယ်ပိုင် add-on များအတွက် သီးသန့်ထားပြီး ၎င်းကို မည်သည့်အရာကမျှ မဖယ်ရှားပါ။ သာမန် pod များသည် အခြား node များပေါ်တွင် ရှိသင့်သည်။
taint-gpu = ဤ taint သည် node ကို ၎င်း၏ GPU သုံးသော pod များအတွက် သီးသန့်ထားပြီး ၎င်းကို မည်သည့်အရာကမျှ မဖယ်ရှားပါ။ ထိုသို့သော pod သည် toleration လိုအပ်သည်။
terminal-terminal = Terminal
terminal-seed = seed { $seed }
terminal-exit-code = exit { $code }
terminal-script = Script
terminal-commands = Command များ
terminal-download-script = Script ဒေါင်းလုဒ်
terminal-run-this-script = ဤ script ကို run ရန်
terminal-replace-scenario = Scenario အစားထိုးရန်
terminal-discard-changes = ပြင်ဆင်ချက်များ ပယ်ရန်
terminal-show-earlier-commands = ယခင် command များ ပြရန်
terminal-output = Output
terminal-command = Command
terminal-rest-cut = … (ကျန်သည်ကို မပြပါ။ ပိုကျဉ်းအောင် ရွေးပါ၊ သို့မဟုတ် grep သို့မဟုတ် tail ထဲသို့ pipe လုပ်ပါ)
terminal-earlier-cut = … (ယခင် output ကို မပြပါ)
timeline-tainted = { $node } taint တပ်
timeline-memory-eviction = memory pressure ကြောင့် eviction
timeline-disk-eviction = disk pressure ကြောင့် eviction
timeline-eviction = eviction
timeline-preemption = preemption
timeline-eviction-due = evict လုပ်မည့်အချိန်
timeline-workload-in-namespace = { $namespace } ရှိ { $workload }
timeline-stage-on-node = { $node } ပေါ်တွင် { $state }၊ { $from } မှ { $to } အထိ
timeline-open-stage-on-node = { $node } ပေါ်တွင် { $state }၊ { $from } မှစ၍
timeline-stage = { $state }၊ { $from } မှ { $to } အထိ
timeline-open-stage = { $state }၊ { $from } မှစ၍
timeline-evicted-for-memory = { $stage }: memory pressure ကြောင့် kubelet က evict လုပ်ခဲ့သည်
timeline-evicted-for-disk = { $stage }: disk pressure ကြောင့် kubelet က evict လုပ်ခဲ့သည်
timeline-evicted-for-taint = { $stage }: NoExecute taint ကြောင့် evict လုပ်ခံရသည်
timeline-evicted-by-api = { $stage }: Eviction API မှတစ်ဆင့် evict လုပ်ခံရသည်
timeline-pending = Pending
timeline-starting = စတင်နေ
timeline-running = Running
timeline-not-ready = Ready မဖြစ်
timeline-terminating = Terminating
timeline-completed = Completed
timeline-failed = Failed
timeline-write = { $file } ရေး
timeline-untaint = { $node } taint ဖြုတ်
timeline-ready = Ready
timeline-succeeded = Succeeded
timeline-ready-count = { $count } ခု ready
timeline-mark = { $clock } { $label }
timeline-no-pods-to-show = ပြစရာ pod မရှိပါ။
timeline-pod-lanes = Pod လမ်းကြောင်းများ
timeline-legend = အညွှန်း
tour-offer = `worker-1` ကို NoExecute taint တပ်ပြီး ၎င်း၏ `api` pod evict လုပ်ခံရရန် 30 စက္ကန့် နောက်ပြန်ရေတွက်ပုံကို ကြည့်ပါ။
tour-watching = `api` pod သည် ဤ taint ကို 30 စက္ကန့် tolerate လုပ်သည်။ ထို့နောက် evict လုပ်ခံရပြီး အခြားနေရာတွင် အစားထိုးခံရသည်။
tour-watched = ယခု အချိန်မျဉ်းကို နောက်ပြန်ဆွဲပါ၊ `tolerationSeconds` ကို ပြောင်း၍ ပြန် run ပါ၊ သို့မဟုတ် `trainer` အဘယ်ကြောင့် Pending ဖြစ်နေသည်ကို သိရန် ၎င်းကို နှိပ်ပါ။
waiting-budget = { $pod } ကို evict လုပ်ရန် စောင့်နေသည်။ Disruption budget { $budget } သည် ကောင်းမွန်သော pod { $needed } ခု လိုအပ်ပြီး { $healthy } ခု ရှိသည်။ Drain သည် 5 စက္ကန့်တိုင်း ထပ်ကြိုးစားသည်။
waiting-eviction = { $pod } ကို evict လုပ်ရန် စောင့်နေသည်။ Drain သည် 5 စက္ကန့်တိုင်း ထပ်ကြိုးစားသည်။
waiting-watch = ရပ်မခိုင်းမချင်း { $resource } ကို စောင့်ကြည့်နေသည်။
waiting-pending-pod = Pod { $pod } သည် Pending ဖြစ်နေသည်။
waiting-paused = Deployment ကို ခေတ္တရပ်ထားသည်။
waiting-gone-lost-node = { $object } ပျောက်သွားရန် စောင့်နေသော်လည်း ၎င်း၏ node { $node } သည် ready မဖြစ်ပါ။
waiting-gone = { $object } ပျောက်သွားရန် စောင့်နေသည်။
waiting-created = { $object } ကို ဖန်တီးပြီးသည်အထိ စောင့်နေသည်။
waiting-condition = { $object } တွင် condition { $kind }={ $status } ဖြစ်လာရန် စောင့်နေသည်။
waiting-field = { $object } တွင် { $field } ရှိလာရန် စောင့်နေသည်။
waiting-replicas = { $object } ၏ replica များ ပြည့်ရန် စောင့်နေသည်။
waiting-background = နောက်ခံ command များ ပြီးဆုံးရန် စောင့်နေသည်။
whatif-tab = ဖြစ်ခဲ့လျှင်
whatif-run = ချို့ယွင်းမှုများ စမ်းရန်
whatif-run-again = ထပ်စမ်းရန်
whatif-resume = ဆက်လုပ်ရန်
whatif-settling = Cluster မိတ္တူ တည်ငြိမ်သည်အထိ စောင့်နေသည်…
whatif-progress = စမ်းပြီးသော ချို့ယွင်းမှု: { $count } ခုအနက် { $tried } ခု
whatif-cancelled = ချို့ယွင်းမှု { $tried } ခု စမ်းပြီးနောက် ရပ်လိုက်သည်။ ကျန်သည်များက ပိုဆိုးနိုင်သည်။
whatif-finished = { $clock } အချိန်ရှိ cluster မိတ္တူပေါ်တွင် ချို့ယွင်းမှု { $count } ခု စမ်းခဲ့သည်။
whatif-no-nodes = Cluster တွင် run နေသော node မရှိသဖြင့် စမ်းစရာ ချို့ယွင်းမှု မရှိပါ။
whatif-none-touched = မည်သည့် ချို့ယွင်းမှုကမျှ workload များကို မထိခိုက်ပါ။
whatif-lost = Engine ပြန်စတင်ခဲ့သဖြင့် ချို့ယွင်းမှုများကို ထပ်စမ်းရမည် ဖြစ်သည်။
whatif-scenario-changed = Scenario ပြောင်းသွားသဖြင့် ဤရလဒ်များ ဟောင်းနေပြီ ဖြစ်သည်။
whatif-moment-changed = ဤရလဒ်များသည် အခြားအချိန် { $clock } အတွက် ဖြစ်သဖြင့် ဟောင်းနေပြီ ဖြစ်သည်။
whatif-of-other-work = ဤရလဒ်များသည် ဤမိတ္တူအတွက် မဟုတ်ဘဲ သင့်ကိုယ်ပိုင် scenario အတွက် ဖြစ်သည်။
whatif-label = အတူတကွ ဆုံးရှုံးမည့် node များ
whatif-by-zone = Zone အလိုက် ဆုံးရှုံး
whatif-by-label = { $label } အလိုက် ဆုံးရှုံး
whatif-search = Workload ရှာရန်
whatif-grid = Workload အလိုက် ချို့ယွင်းမှုများ
whatif-fault = ချို့ယွင်းမှု
whatif-hint = ဖြစ်ပုံကို ကြည့်ရန် ရလဒ်တစ်ခုကို နှိပ်ပါ။ အကြောင်းရင်းနှင့် ဖြေရှင်းနည်းအတွက် ၎င်း၏ ? ကို နှိပ်ပါ။
whatif-lose-node = Node `{ $node }` ဆုံးရှုံးခြင်း
whatif-lose-any-node = Node { $count } ခုအနက် တစ်ခုခု ဆုံးရှုံးခြင်း
whatif-lose-zone = Zone `{ $zone }` ဆုံးရှုံးခြင်း
whatif-lose-any-zone = Zone { $count } ခုအနက် တစ်ခုခု ဆုံးရှုံးခြင်း
whatif-lose-group = `{ $label }={ $value }` ရှိသော node များ ဆုံးရှုံးခြင်း
whatif-lose-any-group = `{ $label }` အလိုက် အုပ်စု { $count } ခုအနက် တစ်ခုခု ဆုံးရှုံးခြင်း
whatif-drain-node = Node `{ $node }` ကို drain လုပ်ခြင်း
whatif-drain-any-node = Node { $count } ခုအနက် တစ်ခုခုကို drain လုပ်ခြင်း
whatif-upgrade = Node အားလုံးကို တစ်ခုချင်း upgrade လုပ်ခြင်း
whatif-degraded = အားလျော့
whatif-degraded-hint = Replica အချို့ ကျန်ပြီး အားလုံး ပြန်ရောက်လာသည်။
whatif-outage = ပြတ်တောက်
whatif-outage-hint = အချိန်တစ်ခုကြာ ready ဖြစ်သော replica မရှိဘဲ နောက်မှ အားလုံး ပြန်ရောက်လာသည်။
whatif-blocks = ပိတ်ဆို့
whatif-blocks-hint = ၎င်းက drain ကို တားထားသည်။
whatif-stuck = တစ်နေ
whatif-stuck-hint = Replica အချို့ ပြန်မရောက်လာပါ။
whatif-down-for = { $time } ကြာ ရပ်
whatif-lowest-ready = { $before } ခုအနက် { $lowest } ခု ready
whatif-cell = { $verdict }၊ { $figure }: { $workload }။ { $fault }
whatif-explain = အကြောင်းရင်းနှင့် ဖြေရှင်းနည်း
whatif-explain-cell = အကြောင်းရင်းနှင့် ဖြေရှင်းနည်း: { $workload }။ { $fault }
whatif-detail = { $fault }: `{ $workload }`
whatif-no-fix = ချို့ယွင်းမှုကို ထပ်စမ်းသည့်အခါ အလုပ်ဖြစ်သော ဖြေရှင်းနည်း မတွေ့ပါ။
whatif-fixed-untouched = ဤပြောင်းလဲမှုဖြင့် စမ်းရာတွင် workload သည် pod တစ်ခုမျှ မဆုံးရှုံးပါ။
whatif-fixed-degraded = ဤပြောင်းလဲမှုဖြင့် စမ်းရာတွင် replica အချို့ ကျန်ပြီး အားလုံး ပြန်ရောက်လာသည်။
whatif-fixed-outage = ဤပြောင်းလဲမှုဖြင့် စမ်းရာတွင် workload သည် အချိန်တစ်ခုကြာ ရပ်နေဆဲ ဖြစ်သော်လည်း replica အားလုံး ပြန်ရောက်လာသည်။
whatif-make-fix = ဤအတိုင်း ပြောင်းရန်
whatif-work-title = ဖြစ်ခဲ့လျှင်: { $fault }
whatif-is-open = { $fault }: ဤသည်မှာ မိတ္တူ ဖြစ်သည်။ သင့်ကိုယ်ပိုင် scenario မပြောင်းလဲပါ။
whatif-return = “ဖြစ်ခဲ့လျှင်” သို့ ပြန်ရန်
workload-well = { $count ->
    [1] `{ $subject }` ၏ replica 1 ခုသည် ready ဖြစ်သည်။
   *[other] `{ $subject }` ၏ replica { $count } ခုလုံး ready ဖြစ်သည်။
}
workload-short = `{ $subject }` ၏ replica { $wanted } ခုအနက် { $ready } ခု ready ဖြစ်သည်။ { $pods }
workload-filling = `{ $subject }` ၏ replica { $wanted } ခုအနက် { $ready } ခု ready ဖြစ်ပြီး ကျန်သည်များကို ၎င်း၏ controller က ဖန်တီးနေသည်။
workload-scaled-to-zero = `{ $subject }` ကို replica 0 သို့ scale လုပ်ထားသဖြင့် pod မဖန်တီးပါ။
workload-deleted = `{ $subject }` ကို ဖျက်နေပြီး ၎င်း၏ finalizer များကို မဖယ်ရှားမချင်း ကျန်နေမည် ဖြစ်သည်: { $finalizers }။
workload-custom-without-pods = `{ $subject }` သည် ကိုယ်ပိုင် pod မရှိသော custom resource ဖြစ်သည်။
workload-pods-in-status = { $count ->
    [1] Pod `{ $pod }` သည် `{ $status }` ဖြစ်နေသည်။
   *[other] Pod { $count } ခု run မနေပါ။ ဥပမာ `{ $pod }` သည် `{ $status }` ဖြစ်နေသည်။
}
workload-pods-unready = { $count ->
    [1] Pod `{ $pod }` သည် run နေသော်လည်း ready မဖြစ်ပါ။
   *[other] `{ $pod }` အပါအဝင် pod { $count } ခုသည် run နေသော်လည်း ready မဖြစ်ပါ။
}
workload-pods-starting = { $count ->
    [1] Pod `{ $pod }` စတင်နေသည်။
   *[other] `{ $pod }` အပါအဝင် pod { $count } ခု စတင်နေသည်။
}
workload-pods-lingering = { $count ->
    [1] Pod `{ $pod }` သည် `Terminating` တွင် တစ်နေသည်။
   *[other] `{ $pod }` အပါအဝင် pod { $count } ခုသည် `Terminating` တွင် တစ်နေသည်။
}
workload-pods-stranded = { $count ->
    [1] Pod `{ $pod }` သည် ဆုံးရှုံးသွားသော node ပေါ်တွင် ရှိသဖြင့် မည်သူ့ကိုမျှ ဝန်ဆောင်မှု မပေးပါ။
   *[other] `{ $pod }` အပါအဝင် pod { $count } ခုသည် ဆုံးရှုံးသွားသော node ပေါ်တွင် ရှိသဖြင့် မည်သူ့ကိုမျှ ဝန်ဆောင်မှု မပေးပါ။
}
workload-pods-doomed = { $count ->
    [1] Pod `{ $pod }` သည် evict လုပ်ခံရတော့မည် ဖြစ်သည်။
   *[other] `{ $pod }` အပါအဝင် pod { $count } ခုသည် evict လုပ်ခံရတော့မည် ဖြစ်သည်။
}
workload-pods-refused = API server က ဖန်တီးရန် ငြင်းပယ်သောကြောင့် pod { $count } ခု လိုနေသည်။
workload-pods-churn = ၎င်း၏ pod များသည် ထုတ်ပယ်ခံရလိုက်၊ ပြန်ဖန်တီးခံရလိုက်ဖြင့် သံသရာလည်နေသည်။
workload-objection-of = ၎င်းသည် `{ $node }` ပေါ်တွင် နေရာမရပါ။ { $reason }
workload-scheduler-says = Scheduler ၏ အဖြေ: { $answer }
workload-pod-collected = Pod garbage collector က `{ $pod }` ကို 80 စက္ကန့်အတွင်း ဖယ်ရှားပြီး ထို့နောက် အစားထိုးနိုင်သည်။
workload-pod-never-evicted = `{ $pod }` သည် ဆက်သွယ်မရသော node ကို အချိန်အကန့်အသတ်မရှိ tolerate လုပ်သဖြင့် မည်သည့်အခါမျှ evict လုပ်ခံရမည်၊ အစားထိုးခံရမည် မဟုတ်ပါ။
workload-pod-evicted-later = `{ $pod }` သည် အစောဆုံး { $time } တွင် evict လုပ်ခံရမည် ဖြစ်သည်။ Node သည် { $tainted } မှစ၍ taint ရပြီး pod က ယင်းကို { $seconds } စက္ကန့် tolerate လုပ်သည်။
workload-pod-eviction-due = `{ $pod }` သည် { $time } တွင် evict လုပ်ခံရမည် ဖြစ်သည်။
workload-pod-awaits-taint = Node သည် `NoExecute` taint ရမှသာ `{ $pod }` ကို evict လုပ်ရန် နောက်ပြန်ရေတွက်မှု စတင်သည်။
workload-failed-pods-remain = ကျရှုံးသော pod { $count } ခု စာရင်းထဲတွင် ရှိနေဆဲ ဖြစ်သည်။ Resource ယူမထားဘဲ မဖျက်မချင်း ကျန်နေမည် ဖြစ်သည်။
workload-loop-timed = ၎င်း၏ pod များသည် `{ $node }` ပေါ်ရှိ `{ $taint }` ကို { $seconds } စက္ကန့်သာ tolerate လုပ်ပြီး ယခုအထိ { $count } ခု evict လုပ်ခံရပြီး ဖြစ်သည်။
workload-loop-untolerated = ၎င်း၏ pod များသည် `{ $node }` ပေါ်ရှိ `{ $taint }` ကို tolerate မလုပ်ဘဲ { $count } ခုသည် ရောက်သည်နှင့် evict လုပ်ခံခဲ့ရသည်။
workload-loop-returns = Scheduler သည် `tolerationSeconds` ကို မဖတ်သဖြင့် အစားထိုး pod တိုင်းကို ထို node သို့ ပြန်ပို့နိုင်သည်။
workload-loop-node-name = Template က `nodeName` သတ်မှတ်ထားသဖြင့် အစားထိုး pod တိုင်းသည် scheduler ကို ကျော်ပြီး `{ $node }` သို့ ပြန်ရောက်သည်။
workload-loop-refused = Kubelet က ယခုအထိ ၎င်း၏ pod { $count } ခုကို Failed အဖြစ် သတ်မှတ်ခဲ့သည်။
workload-on-one-node = { $count ->
    [1] ၎င်း၏ တစ်ခုတည်းသော pod သည် `{ $node }` ပေါ်တွင် ရှိသည်။
   *[other] Pod { $count } ခုလုံး `{ $node }` ပေါ်တွင် ရှိသည်။
}
workload-on-nodes = ၎င်း၏ pod များသည် node { $count } ခုပေါ်တွင် ရှိသည်: { $nodes }။
workload-in-zones = Zone အလိုက်ဆိုလျှင် { $zones } တွင် ရှိသည်။
workload-never-rebalanced = { $nodes } တွင် နေရာရှိသော်လည်း Kubernetes သည် run နေသော pod များကို မည်သည့်အခါမျှ ပြန်မညှိပါ။ `kubectl rollout restart` ပြီးနောက်ကဲ့သို့ pod အသစ်များသာ ထိုနေရာသို့ ရောက်နိုင်သည်။
workload-never-rebalanced-zone = အားလုံးသည် zone `{ $zone }` တွင် ရှိသည်။ အခြား zone ရှိ { $nodes } တွင် နေရာရှိသော်လည်း Kubernetes သည် run နေသော pod များကို မည်သည့်အခါမျှ ပြန်မညှိပါ။
workload-fits-nowhere-else = အခြား မည်သည့် node ကမျှ ၎င်းတို့ကို လက်ခံမည် မဟုတ်ပါ။ အနီးစပ်ဆုံးမှာ `{ $node }` ဖြစ်သည်။ { $reason }

shell-sleeping = { $time } အထိ sleep လုပ်နေသည်။
shell-private-variable = shell variable `{ $name }`
tab-opened = `{ $file }` ကို editor တွင် ဖွင့်ထားသည်။ ဤဖိုင်ကို ညွှန်းသော command သည် ထိုနေရာတွင် သင်ရိုက်ထားသည်ကို ဖတ်သည်။
tab-copy-from-address = ဤစာမျက်နှာသည် ဘာကိုမှ ဒေါင်းလုဒ် မလုပ်ပါ။ ဤလိပ်စာကို ဖွင့်ပြီး စာသားကို ကူးယူကာ အောက်တွင် ထည့်ပါ:
tab-awaits-text = အလွတ် `{ $file }` ကို editor တွင် ဖွင့်ထားသည်။ လိပ်စာမှ စာသားကို ထိုနေရာတွင် ထည့်ပြီး command ကို ထပ် run ပါ။

drawing-open = ပုံ ပြုလုပ်ရန်
drawing-title = ပုံ
drawing-purpose = README၊ ဆောင်းပါး သို့မဟုတ် slide ထဲတွင် လှုပ်ရှားပြသသော SVG ဖိုင်တစ်ခု ဖြစ်သည်။
drawing-from = စချိန်
drawing-to = ဆုံးချိန်
drawing-nodes = ဤ node များသာ
drawing-namespaces = ဤ namespace များသာ
drawing-still = လှုပ်ရှားမှု မပါ
drawing-download = ပုံ ဒေါင်းလုဒ်
drawing-not-a-time = `{ $text }` သည် အချိန် မဟုတ်ပါ။ `90`၊ `1m30s` သို့မဟုတ် `1:30` ပုံစံဖြင့် ရေးပါ။
drawing-backwards = စချိန်သည် ဆုံးချိန်ထက် နောက်ကျနေသည်။
drawing-empty = ဆွဲရန် node နှင့် pod မရှိပါ။
drawing-unknown-node = ဆွဲရန် node `{ $node }` မရှိပါ။ အမည်များ သို့မဟုတ် `disk=ssd` ကဲ့သို့ label ကို ထည့်ပါ။
drawing-unknown-namespace = namespace `{ $namespace }` မရှိပါ။
drawing-after-end = scenario သည် စချိန်မတိုင်မီ { $end } တွင် ဆုံးသည်။ နောက်ဆက်တွဲကို ဆွဲရန် ဆုံးချိန် ထည့်ပါ။
drawing-too-large = cluster သည် ဆွဲရန် ကြီးလွန်းသည် (node: { $nodes }၊ pod: { $pods })။ ပုံတစ်ပုံတွင် node { $most_nodes } ခုနှင့် pod { $most_pods } ခုအထိ ဆံ့သည်။ node များကို အမည် သို့မဟုတ် `disk=ssd` ကဲ့သို့ label ဖြင့် ရွေးပါ၊ သို့မဟုတ် namespace တစ်ခု ရွေးပါ။
drawing-too-busy = { $time } အထိ ဖြစ်ပျက်သည်များမှာ ပုံတစ်ပုံအတွက် များလွန်းသည်။ ပိုတိုသော အပိုင်းကို ရွေးပါ။
drawing-failure = စာကြောင်း { $line } ရှိ command မအောင်မြင်ပါ၊ ပုံတွင် ထိုအတိုင်း ပြသည်။
drawing-stuck = command တစ်ခု ဘယ်တော့မှ မပြီးသဖြင့် ၎င်းစောင့်နေစဉ် ပုံ ဆုံးသည်။

figure-title = { $from } မှ { $to } အထိ Kubernetes cluster
figure-title-still = { $time } အချိန်ရှိ Kubernetes cluster
figure-zone = zone { $zone }
figure-silent = တုံ့ပြန်မှု မရှိ
figure-absent = ထို node မရှိ
figure-evicted = taint `{ $taint }` က { $pods } ကို evict လုပ်သည်။
figure-preempted = `{ $by }` က { $pods } ကို preempt လုပ်သည်။
figure-failed = command သည် exit code { $code } ဖြင့် မအောင်မြင်ပါ။
figure-command = { $time } တွင် ဤ command ကို run သည်: `{ $command }`။
figure-at = { $time } တွင်: { $sentence }
figure-state = ဤသည်မှာ { $time } အချိန်ရှိ cluster ဖြစ်သည်။
figure-node = node `{ $node }` ရှိသည်။
figure-badge = `{ $node }` ကို `{ $badge }` ဟု မှတ်သားထားသည်။
figure-pod = `{ $pod }` သည် `{ $node }` ပေါ်တွင် ရှိသည် ({ $status })။
figure-pod-waits = `{ $pod }` တွင် node မရှိပါ ({ $status })။
