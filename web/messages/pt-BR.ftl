### Model-translated and not reviewed. The English, with comments, is in messages/en.

language-name = Português (Brasil)
language-menu = Idioma (Language)…
language-title = Idioma
language-label = Traduzido por modelo
language-note = As traduções que vêm com o schedlab foram feitas por um modelo e não foram revisadas. Envie correções a quem hospeda este site, ou como uma alteração em `web/messages` no código do schedlab.
language-unavailable = Não foi possível baixar esse idioma. Verifique a conexão e tente de novo.
author-no-such-section = não há uma seção chamada "{ $title }" para traduzir
embed-loop = Repetir
embed-compact = Compacto

advice-untried = Uma correção só é oferecida depois de testada, e testar uma aqui demoraria demais.
advice-pods-stay-pending = Os novos pods ficarão Pending.
advice-daemon-has-no-pods = O DaemonSet não iniciará nenhum pod.
advice-replica-needs-domain = { $domain ->
    [node] Cada réplica precisa de um nó só para si.
    [zone] Cada réplica precisa de uma zona só para si.
   *[other] Cada réplica precisa de um domínio de `{ $key }` só para si.
}
advice-usable-domains = { $domain ->
    [node] { $count ->
        [1] Os pods só podem usar { $count } nó.
       *[other] Os pods só podem usar { $count } nós.
    }
    [zone] { $count ->
        [1] Os pods só podem usar { $count } zona.
       *[other] Os pods só podem usar { $count } zonas.
    }
   *[other] { $count ->
        [1] Os pods só podem usar { $count } domínio desse tipo.
       *[other] Os pods só podem usar { $count } domínios desse tipo.
    }
}
advice-some-stay-pending = { $total ->
    [1] O pod ficará Pending.
   *[other] { $count ->
        [1] { $count } de { $total } pods ficará Pending.
       *[other] { $count } de { $total } pods ficarão Pending.
    }
}
advice-fix-both = { $first }. { $second }
advice-fix-make-way = Definir `maxUnavailable: { $count }`, para que os pods antigos cedam lugar
advice-fix-after-apply = Depois de aplicar, execute `{ $command }`
advice-fix-change-to = Mudar para `{ $value }`
advice-fix-tolerate = Tolerar { $taints }
advice-fix-replicas = { $count ->
    [1] Executar { $count } réplica
   *[other] Executar { $count } réplicas
}
advice-near-miss-title = Toleration quase corresponde
advice-near-miss = Isto não corresponde ao taint `{ $taint }`.
advice-near-miss-key = A chave da toleration é `{ $key }`, e maiúsculas e minúsculas fazem diferença.
advice-near-miss-no-value = Sem `value` e sem `operator: Exists`, ela só corresponde a um valor vazio.
advice-near-miss-value-case = O valor da toleration é `{ $value }`, e maiúsculas e minúsculas fazem diferença.
advice-near-miss-value = O valor da toleration é `{ $value }`.
advice-near-miss-effect = Ela só cobre o efeito `{ $effect }`.
advice-near-miss-no-number = `{ $operator }` só corresponde a um número inteiro sem zero à esquerda, e o valor do taint não é assim.
advice-near-miss-equal = { $operator ->
    [Gt] `Gt` exige que o valor do taint seja maior que { $bound }, e não igual.
   *[Lt] `Lt` exige que o valor do taint seja menor que { $bound }, e não igual.
}
advice-near-miss-reversed = { $operator ->
    [Gt] `Gt` exige que o valor do taint seja maior que { $bound }, então a comparação pode estar invertida.
   *[Lt] `Lt` exige que o valor do taint seja menor que { $bound }, então a comparação pode estar invertida.
}
advice-near-miss-outcome = { $effect ->
    [PreferNoSchedule] O escalonador continuará evitando { $nodes }.
    [NoExecute] O pod não será alocado em { $nodes }, nem poderá continuar em execução lá.
   *[NoSchedule] O pod não será alocado em { $nodes }.
}
advice-near-miss-fatal = Nenhum outro nó serve para ele, então ficará Pending.
advice-near-miss-fix = Corresponder a `{ $taint }`
advice-shadowed-title = Toleration encoberta
advice-shadowed = A toleration { $number } corresponde aos mesmos taints `NoExecute`, e a primeira correspondência define o prazo.
advice-shadowed-other-time = Um pod vai tolerá-los por { $actual } s, não por { $meant } s, e então será despejado.
advice-shadowed-timed = Um pod vai tolerá-los por { $actual } s, não para sempre, e então será despejado.
advice-shadowed-for-ever = Um pod vai tolerá-los para sempre, não por { $meant } s, e nunca será despejado.
advice-shadowed-fix-remove = Remover a toleration { $number }
advice-shadowed-fix-move = Mover para antes da toleration { $number }
advice-everything-title = Tolera tudo
advice-everything = Sem chave, isto corresponde a todos os taints, inclusive ao do cordon. Um pod pode voltar direto para um nó que passou por drain, e nunca será despejado de um nó morto.
advice-everything-no-schedule = Sem chave, isto corresponde a todos os taints `NoSchedule`, inclusive ao do cordon. Um pod pode voltar direto para um nó que passou por drain.
advice-everything-no-execute = Sem chave, isto corresponde a todos os taints `NoExecute`, inclusive a `unreachable`. Um pod nunca será despejado de um nó morto.
advice-everything-name-them = Indique os taints que ele deve tolerar.
advice-everything-fix-narrow = Tolerar apenas `{ $key }`
advice-everything-fix-remove = Remover a toleration
advice-loop-title = Loop de despejos
advice-loop-node-name = `nodeName` envia todo substituto para `{ $node }`, onde `{ $taint }` o despeja na hora.
advice-loop = { $seconds ->
    [0] Esta toleration também deixa o substituto entrar em { $nodes }, onde seria despejado de novo na hora.
   *[other] Esta toleration também deixa o substituto entrar em { $nodes }, onde seria despejado de novo { $seconds } s depois.
}
advice-loop-fix-fence = Adicionar `{ $taint }` a { $nodes }
advice-loop-fix-stay = Tolerar para sempre
advice-permitted-title = Permitido, não atraído
advice-permitted = Isto deixa um pod entrar em { $nodes }, mas não o atrai para lá: ele pode muito bem ir parar em { $others }. Se o lugar dele é lá, adicione um `nodeSelector`.
advice-permitted-no-label = { $count ->
    [1] Nenhum label distingue esse nó ainda, então primeiro dê um a ele, como `{ $label }`.
   *[other] Nenhum label distingue esses nós ainda, então primeiro dê um a eles, como `{ $label }`.
}
advice-permitted-fix-select = Selecionar `{ $label }`
advice-permitted-fix-label = Adicionar o label `{ $label }` a { $nodes }
advice-tainted-title = Os nós selecionados têm taint
advice-tainted = { $count ->
    [1] Isto seleciona apenas { $nodes }, cujo taint `{ $taint }` não é tolerado.
   *[other] Isto seleciona apenas { $nodes }, e cada um tem um taint não tolerado, como `{ $taint }`.
}
advice-master-title = Chave antiga do control plane
advice-master = Desde o Kubernetes 1.25, os nós do control plane têm o taint `{ $key }`, não `…/master`. Esta toleration não deixará um pod entrar neles.
advice-no-node-title = Nenhum nó é selecionado
advice-no-node-label = Nenhum nó tem o label `{ $label }`.
advice-no-node-relabel = Adicione o label a um nó, ou altere isto.
advice-no-node = Nenhum nó atende a tudo isto.
advice-no-node-closest = O que chega mais perto é `{ $node }`.
advice-not-in-title = Termos NotIn se anulam
advice-not-in = Os termos são alternativas, e um nó só precisa passar em um. Um nó com `{ $label }` falha em um destes e passa no outro, então os pods ainda podem ir para lá. Coloque os valores em um único `NotIn`.
advice-not-in-fix = Juntar os termos
advice-affinity-title = Nenhum pod de que ficar perto
advice-affinity-no-pod = Nenhum pod no namespace `{ $namespace }` corresponde a `{ $selector }`. Os novos pods ficarão Pending até que haja um em execução.
advice-affinity-no-pod-elsewhere = Nenhum pod nos namespaces indicados corresponde a `{ $selector }`. Os novos pods ficarão Pending até que haja um em execução.
advice-affinity-split = Um mesmo pod precisa corresponder a todos os termos obrigatórios, e nenhum tem { $selectors } ao mesmo tempo. Os novos pods ficarão Pending, mesmo onde esses pods dividem um nó.
advice-affinity-fix = Tornar os termos preferências, que são avaliadas uma a uma
advice-caps-title = A anti-affinity limita as réplicas
advice-caps-fix = Tornar a anti-affinity uma preferência
advice-deadlock-title = O rollout vai travar
advice-deadlock-anti-affinity = { $domain ->
    [node] A anti-affinity dá a cada réplica um nó só para si.
    [zone] A anti-affinity dá a cada réplica uma zona só para si.
   *[other] A anti-affinity dá a cada réplica um domínio de `{ $key }` só para si.
}
advice-deadlock-port = A porta de host { $port } dá a cada réplica um nó só para si.
advice-deadlock-zero = Em uma atualização, o novo pod ficará Pending e nenhum pod antigo cederá lugar, porque `maxUnavailable` é 0.
advice-deadlock-rounded = Em uma atualização, o novo pod ficará Pending e nenhum pod antigo cederá lugar, porque `maxUnavailable`, { $percentage } de { $replicas }, é arredondado para baixo, para 0.
advice-deadlock-fix = Definir `maxUnavailable: 1`
advice-topology-title = Chave de topologia desconhecida
advice-topology-blocks = Nenhum nó tem o label `{ $key }`, então os novos pods ficarão Pending.
advice-topology-soft-spread = Nenhum nó tem o label `{ $key }`, então nenhuma restrição `ScheduleAnyway` do pod terá efeito.
advice-topology-anti-affinity = Nenhum nó tem o label `{ $key }`, então este termo não manterá nenhum pod separado.
advice-topology-preference = Nenhum nó tem o label `{ $key }`, então esta preferência não terá efeito.
advice-topology-relabel = Adicione o label aos nós, ou use uma chave que eles tenham.
advice-spread-title = A distribuição não conta nenhum pod
advice-spread-no-selector = Sem um `labelSelector`, isto não conta nenhum pod.
advice-spread-empty-selector = Um `labelSelector` vazio não conta nenhum pod.
advice-spread-no-match = Nenhum pod corresponde a `{ $selector }`, nem mesmo este.
advice-spread-outcome = { $domain ->
    [node] A restrição não distribuirá nada, e todos os pods podem ir parar em um só nó.
    [zone] A restrição não distribuirá nada, e todos os pods podem ir parar em uma só zona.
   *[other] A restrição não distribuirá nada, e todos os pods podem ir parar em um só domínio de `{ $key }`.
}
advice-spread-fix = Contar os pods com `{ $labels }`
advice-unusable-title = A distribuição conta um nó inutilizável
advice-unusable-not-selected = `{ $node }` não é selecionado.
advice-unusable-tainted = `{ $node }` tem o taint `{ $taint }`.
advice-unusable-out-of-reach = `{ $node }` está fora do alcance dos volumes dos pods.
advice-unusable-too-small = `{ $node }` é pequeno demais.
advice-unusable-counts = { $domain ->
    [node] { $count ->
        [1] Mesmo assim, conta como um nó com { $count } pod.
       *[other] Mesmo assim, conta como um nó com { $count } pods.
    }
    [zone] { $count ->
        [1] Mesmo assim, conta como uma zona com { $count } pod.
       *[other] Mesmo assim, conta como uma zona com { $count } pods.
    }
   *[other] { $count ->
        [1] Mesmo assim, conta como um domínio de `{ $key }` com { $count } pod.
       *[other] Mesmo assim, conta como um domínio de `{ $key }` com { $count } pods.
    }
}
advice-unusable-cap = { $domain ->
    [node] Por isso, `maxSkew` limita cada nó utilizável a { $most }.
    [zone] Por isso, `maxSkew` limita cada zona utilizável a { $most }.
   *[other] Por isso, `maxSkew` limita cada domínio utilizável a { $most }.
}
advice-unusable-pending = Só é possível alocar lá { $room } de { $replicas } réplicas; o restante ficará Pending.
advice-unusable-not-yet = { $count ->
    [1] Acima de { $count } pod, os novos ficarão Pending.
   *[other] Acima de { $count } pods, os novos ficarão Pending.
}
advice-unusable-fix = Definir `{ $field }: Honor`
advice-planned-title = Esse tipo de affinity não existe
advice-planned = `…RequiredDuringExecution` foi planejado, mas nunca implementado, então o kubectl recusará este manifesto. A affinity só é verificada quando um pod é alocado. Para despejar pods em execução, use um taint `NoExecute`.
advice-fit-title = Não cabe em nenhum nó
advice-fit-too-large = { $all ->
    [yes] Um pod pede { $amount }, e o maior nó tem { $most }. O pod ficará Pending.
   *[no] Um pod pede { $amount }, e o maior nó que ele pode usar tem { $most }. O pod ficará Pending.
}
advice-fit-none = { $all ->
    [yes] Um pod pede { $amount }, e nenhum nó tem esse recurso. O pod ficará Pending.
   *[no] Um pod pede { $amount }, e nenhum nó que ele pode usar tem esse recurso. O pod ficará Pending.
}
advice-fit-together = { $all ->
    [yes] Um pod pede { $amount }, e nenhum nó tem isso junto com o resto das suas requisições. O pod ficará Pending.
   *[no] Um pod pede { $amount }, e nenhum nó que ele pode usar tem isso junto com o resto das suas requisições. O pod ficará Pending.
}
advice-fit-fenced = `{ $node }` tem o suficiente, mas seu taint `{ $taint }` não é tolerado.
advice-port-title = Conflito de porta de host
advice-port = Um nó só tem uma porta de host { $port }/{ $protocol }.
advice-port-rival = { $count ->
    [1] `{ $rival }` também a ocupa, o que deixa { $count } nó.
   *[other] `{ $rival }` também a ocupa, o que deixa { $count } nós.
}
advice-daemon-title = Pod de DaemonSet sem espaço
advice-daemon = Outros pods lotaram { $nodes }, e o pod de um DaemonSet não tem lugar garantido no seu nó. Ele ficará Pending até que um deles saia. Com prioridade mais alta, removeria um por preempção.
advice-daemon-fix = Definir `priorityClassName: { $class }`
advice-stuck-title = O StatefulSet está travado
advice-stuck = `{ $pod }` está Pending com um template mais antigo. Um StatefulSet ordenado espera que ele fique pronto antes de atualizar qualquer coisa, então o novo template só chegará a ele quando for excluído.
advice-stuck-fix = Excluir `{ $pod }`
advice-immediate-title = O volume é alocado antes do pod
advice-immediate-stranded = A classe `{ $class }` vincula no modo `Immediate`, então o claim `{ $claim }` recebeu seu volume em um local ({ $place }) onde os pods não podem usar nenhum nó. Um volume não pode mudar de lugar: recrie o claim com uma classe `WaitForFirstConsumer`.
advice-immediate = A classe `{ $class }` vincula no modo `Immediate`, então um novo volume para `{ $claim }` é criado antes de o pod ser alocado.
advice-immediate-anywhere = { $domain ->
    [node] Ele pode ser criado em qualquer um de { $count } nós.
    [zone] Ele pode ser criado em qualquer uma de { $count } zonas.
   *[other] Ele pode ser criado em qualquer um de { $count } domínios de `{ $key }`.
}
advice-immediate-outcome = O pod tem de segui-lo, e fica Pending se não puder. Use uma classe `WaitForFirstConsumer`.
advice-immediate-fix-wait = Tornar `{ $class }` `WaitForFirstConsumer`
advice-immediate-fix-other = Usar a classe `{ $class }`
advice-volume-title = O rollout vai esperar pelo próprio volume
advice-volume-one-pod = O claim `{ $claim }` é `ReadWriteOncePod`. Em uma atualização, o novo pod ficará Pending, e o pod antigo mantém o volume até que o novo esteja pronto.
advice-volume-one-node = O claim `{ $claim }` é `ReadWriteOnce`. Em uma atualização, um novo pod em outro nó ficará em `ContainerCreating` com um erro de Multi-Attach, e o pod antigo mantém o volume até que o novo esteja pronto.
advice-volume-fix = Usar a estratégia `Recreate`
advice-blocks-title = O orçamento não permite despejos
advice-blocks-none-unavailable = Nenhum pod pode ficar indisponível, nunca.
advice-blocks-all-available = Todos os pods precisam estar sempre disponíveis.
advice-blocks-no-controller = Isto é calculado a partir de `replicas` do controlador dos pods, e eles não têm controlador.
advice-blocks-needs = { $count ->
    [1] Isto exige { $count } pod disponível.
   *[other] Isto exige { $count } pods disponíveis.
}
advice-blocks-rounded = { $count ->
    [1] { $percentage } é arredondado para cima, para { $count } pod.
   *[other] { $percentage } é arredondado para cima, para { $count } pods.
}
advice-blocks-pods = { $count ->
    [1] Só existe { $count }.
   *[other] Só existem { $count }.
}
advice-blocks-outcome = Todo despejo será recusado, então um drain ficará travado.
advice-blocks-fix-allow = Permitir um pod indisponível
advice-blocks-fix-need = { $count ->
    [1] Exigir apenas { $count } pod
   *[other] Exigir apenas { $count } pods
}
advice-idle-title = O orçamento não protege nada
advice-idle-no-selector = Sem um `selector`, um orçamento não seleciona nenhum pod, então este nunca segurará um drain.
advice-idle-no-pods = O namespace `{ $namespace }` não tem pods, então este orçamento nunca segurará um drain.
advice-idle-no-match = Nenhum pod no namespace `{ $namespace }` corresponde a `{ $selector }`, então este orçamento nunca segurará um drain.
advice-idle-elsewhere = `{ $workload }` corresponde, mas está em `{ $namespace }`.
advice-idle-fix = Selecionar os pods de `{ $workload }`
advice-unscaled-title = O orçamento seleciona pods sem escala
advice-unscaled-job = Isto seleciona os pods de `{ $workload }`, que não tem `replicas` para servir de base. Enquanto um deles existir, mesmo já finalizado, o orçamento não permitirá despejos, e o drain de qualquer nó com um pod coberto por ele ficará travado.
advice-unscaled-daemon = Isto seleciona os pods de `{ $workload }`, que não tem `replicas` para servir de base. O orçamento não permitirá despejos, e o drain de qualquer nó com um pod coberto por ele ficará travado.
advice-unscaled-padded = Isto também seleciona os pods de `{ $workload }`. Enquanto executam, eles contam como disponíveis, então um drain pode tirar mais dos outros pods do que `minAvailable` deveria permitir.
advice-unscaled-fix = Deixar de fora os pods de Jobs
advice-overlap-title = Orçamentos sobrepostos
advice-overlap = O orçamento `{ $budget }` também seleciona os pods de `{ $workload }`. Um pod coberto por dois orçamentos não pode ser despejado de forma alguma, então um drain falhará. Exclua um orçamento, ou restrinja seu selector.
advice-caveat-title = Não simulado
amount-cpus = { $count ->
    [1] 1 CPU
   *[other] { $count } CPUs
}
amount-cpus-decimal = { $amount } CPUs
amount-memory = { $amount } de memória
amount-other = { $amount } de `{ $resource }`
amount-name-cpu = CPU
amount-name-memory = memória
amount-name-ephemeral-storage = armazenamento efêmero
answer-all-well = Não há nada de errado no cluster.
answer-all-well-in = Não há nada de errado no namespace `{ $namespace }`.
answer-wrong = { $count ->
    [1] Há 1 problema.
   *[other] Há { $count } problemas.
}
answer-none-selected = Nada corresponde.
answer-not-shown = Não exibido aqui: { $subjects }. `-o json` lista tudo.
answer-ask-further = Para ver detalhes e correções, pergunte sobre um deles, como em `{ $command }`.
answer-related = Veja também: `{ $command }`
answer-more-caveats = { $count ->
    [1] `-o json` lista mais 1 nota sobre o que não é simulado.
   *[other] `-o json` lista mais { $count } notas sobre o que não é simulado.
}
answer-fixes = { $count ->
    [1] Esta correção funcionou em uma cópia do cluster:
   *[other] Cada uma destas correções funcionou em uma cópia do cluster:
}
answer-nodes-for = Os nós, para o pod `{ $pod }`:
answer-when-scheduled = Quando foi alocado, em { $time }:
answer-latest-attempt = A última tentativa do escalonador, em { $time }:
answer-if-scheduled-now = Se fosse alocado agora:
answer-nodes-and-more = { $nodes } e mais { $count }
answer-more-nodes = { $count ->
    [1] … e mais 1 nó, que `-o json` lista
   *[other] … e mais { $count } nós, que `-o json` lista
}
answer-chosen = escolhido
answer-tied = empatado
answer-fits = serve
answer-blocked = bloqueado
answer-not-examined = não examinado
answer-score = pontuação { $total } = { $parts }
assist-fix-change-to = Mudar para { $text }
assist-syntax = Isto não é YAML válido: { $problem }
assist-tab = Há uma tabulação na indentação, e o YAML só permite espaços. Substitua-a.
assist-non-breaking-space = Um espaço não separável (U+{ $code }) é lido como parte de uma palavra. Substitua-o por um espaço comum.
assist-typographic-space = Um espaço tipográfico (U+{ $code }) é lido como parte de uma palavra. Substitua-o por um espaço comum.
assist-invisible-character = Um caractere invisível (U+{ $code }) é lido como parte de uma palavra. Apague-o.
assist-curly-quotes = Aspas curvas são lidas como parte do valor. Use aspas retas.
assist-look-alike = { $character } apenas se parece com o { $meant } de que o YAML precisa. Substitua-o.
assist-missing-space = Dois-pontos sem espaço depois não encerram uma chave. Adicione o espaço.
assist-indented-more = { $count ->
    [1] Isto tem um espaço de indentação a mais que a linha { $line }. Alinhe as duas.
   *[other] Isto tem { $count } espaços de indentação a mais que a linha { $line }. Alinhe as duas.
}
assist-indented-less = { $count ->
    [1] Isto tem um espaço de indentação a menos que a linha { $line }. Alinhe as duas.
   *[other] Isto tem { $count } espaços de indentação a menos que a linha { $line }. Alinhe as duas.
}
assist-lost-indentation = A indentação se perdeu, então todos os campos estão no nível superior. Indente de novo.
assist-partly-lost-indentation = Algumas linhas parecem ter perdido a indentação, de que o YAML precisa para saber o que fica dentro de quê.
assist-code-fence = Um delimitador de código Markdown não faz parte do YAML. Apague-o.
assist-template = { "{{ }}" } é um template que não foi renderizado. Execute helm template, ou escreva o valor no lugar.
assist-many-places = Isso ocorre em { $count } lugares.
assist-fragment = Isto é parte de um pod e não pode ser aplicado sozinho. Coloque-o em um Pod ou no template de um workload.
assist-fix-invisible = Substituir os caracteres invisíveis
assist-fix-quotes = Usar aspas retas
assist-fix-space = Adicionar espaço após os dois-pontos
assist-fix-fences = Remover os delimitadores
assist-fix-punctuation = Usar pontuação simples
assist-fix-fragment = Colocar em um Pod
assist-fix-tabs = Trocar cada tabulação por { $count } espaços
assist-fix-indentation = Restaurar a indentação
assist-fix-indentation-with = Restaurar a indentação, com { $choices }
assist-fix-indentation-under = `{ $key }` (linha { $line }) dentro de `{ $parent }`
assist-fix-indentation-top = `{ $key }` (linha { $line }) no nível superior
assist-fix-move-right = { $block ->
    [yes] { $count ->
        [1] Mover a linha { $line } e o que ela contém um espaço para a direita
       *[other] Mover a linha { $line } e o que ela contém { $count } espaços para a direita
    }
   *[no] { $count ->
        [1] Mover a linha { $line } um espaço para a direita
       *[other] Mover a linha { $line } em { $count } espaços para a direita
    }
}
assist-fix-move-left = { $block ->
    [yes] { $count ->
        [1] Mover a linha { $line } e o que ela contém um espaço para a esquerda
       *[other] Mover a linha { $line } e o que ela contém { $count } espaços para a esquerda
    }
   *[no] { $count ->
        [1] Mover a linha { $line } um espaço para a esquerda
       *[other] Mover a linha { $line } em { $count } espaços para a esquerda
    }
}
assist-not-an-object = Isto não é um objeto do Kubernetes, que é um mapa com apiVersion, kind e metadata.
assist-not-set = { $field } não está definido. Todo objeto precisa de apiVersion e kind, como v1 e Pod.
assist-not-set-misspelled = { $field } não está definido. Você quis dizer "{ $field }" aqui?
assist-unknown-kind = O Kubernetes { $release } não tem o kind "{ $kind }" na versão "{ $version }".
assist-kind-came-later = Ele chegou na versão { $release }.
assist-use-release = Para usá-lo, comece o script com `lab use kubernetes { $release }`.
assist-kind-version = O kind { $kind } está em { $version }.
assist-kind-rewrite = Lá os campos são diferentes, então o objeto precisa ser reescrito para essa versão.
assist-kind-rolling-update = Lá, uma mudança no template substitui os pods. Para manter o comportamento antigo, defina `updateStrategy.type: OnDelete`.
assist-fix-convert = Converter para { $version }
assist-unknown-field = Campo desconhecido: { $path }.
assist-no-such-field = { $type_name } não tem um campo com este nome.
assist-field-came-later = Este campo chegou no Kubernetes { $first }, e este cluster está na versão { $release }.
assist-field-removed = O Kubernetes { $release } foi a última versão a ter este campo.
assist-field-planned = Este tipo de affinity foi planejado, mas nunca implementado.
assist-did-you-mean = Você quis dizer { $meant }?
assist-belongs-at-top = "{ $field }" deve ficar no nível superior.
assist-belongs-under = "{ $field }" deve ficar dentro de { $path }.
assist-unreadable = Não é possível ler { $path }.
assist-must-be-string = Isto deve ser uma string.
assist-must-be-string-not-boolean = Isto deve ser uma string, e o YAML lê true, false, yes, no, on e off como booleanos. Coloque entre aspas.
assist-must-be-string-not-number = Isto deve ser uma string, e o YAML o lê como número. Coloque entre aspas.
assist-must-be-string-not-map = Isto deve ser uma string. Se contiver dois-pontos e um espaço, coloque entre aspas.
assist-must-be-boolean = Isto deve ser true ou false.
assist-must-be-at-most = Isto deve ser um número inteiro de no máximo { $most }.
assist-must-be-number = Isto deve ser um número inteiro, sem unidade nem aspas.
assist-must-be-number-or-string = Isto deve ser um número inteiro ou uma string.
assist-must-be-quantity = Isto deve ser uma quantidade, como 2, 500m ou 128Mi.
assist-must-be-time = Isto deve ser uma data e hora, como 2025-01-01T00:00:00Z.
assist-must-be-base64 = Isto deve estar codificado em base64. Um Secret aceita texto simples em stringData.
assist-must-be-list = Isto deve ser uma lista. Comece cada item com um hífen e um espaço.
assist-must-be-map = Isto deve ser um mapa de chaves e valores.
assist-must-be-map-not-list = Isto deve ser um mapa, não uma lista. Remova os hifens.
assist-must-be-map-not-text = Isto deve ser um mapa. Escreva chave: valor, com um espaço após os dois-pontos.
assist-repeated-key = { $key } também está na linha { $line }. Só esta ocorrência vale, então junte as duas.
assist-boolean-key = O YAML lê { $written } como booleano, então esta chave vira "{ $key }". Coloque-a entre aspas.
assist-octal = O YAML lê como octal um número que começa com 0, então { $written } é { $value }.
assist-from-node-label = label de nó
assist-from-pod-label = label de pod
assist-from-node = nó
assist-from-namespace = namespace
assist-from-priority-class = classe de prioridade
assist-from-plugin = plugin
assist-from-resource = recurso
assist-from-kubernetes = definido pelo Kubernetes
author-at-line = linha { $line }: { $problem }
author-index-version = esta é a versão { $version } do índice, e esta versão do programa lê a versão { $own }
author-listed-twice = { $file } aparece duas vezes na lista. Remova uma
author-bad-file = `{ $file }` não é um arquivo de lição. Indique um arquivo .md ao lado do índice ou em uma pasta abaixo dele, usando letras, dígitos, `-`, `_` e `.`
author-too-large = isto passa de { $limit } KiB, o limite de uma lição. Divida-a
author-too-many-blocks = uma lição pode ter { $limit } blocos de comandos. Divida-a
author-no-title = uma lição começa com o título. Adicione uma linha como `# Taints`
author-lesson-version = esta lição está no formato { $version }, e esta versão lê o formato { $own }
author-not-a-lesson = isto não é uma lição. A primeira linha de uma lição é `<!-- schedlab lesson { $own } -->`
author-second-setup = este é um segundo bloco `sh setup`. Junte-o ao primeiro
author-no-setup = não há bloco `sh setup`. Adicione um que monte o cluster
author-no-statement = coloque antes deste bloco um parágrafo que enuncie o objetivo
author-no-question = coloque antes desta lista um parágrafo que faça a pergunta
author-no-answer = coloque logo após estas opções um bloco `sh run` que mostre a resposta
author-nested-goal = um objetivo não pode ficar dentro de uma lista, de uma citação ou de `<details>`. Mova-o para fora
author-stray-solution = coloque esta solução em um `<details>` depois do seu objetivo
author-too-deep = isto tem mais de { $limit } níveis de aninhamento, que é o limite
author-stray-fold-end = este `</details>` não fecha nada. Remova-o, ou abra um acima
author-fold-needs-blank-line = coloque uma linha em branco após `<details><summary>…</summary>` e após `</details>`
author-unclosed-fold = este `<details>` nunca é fechado. Termine-o com `</details>`, após uma linha em branco
author-unknown-block = `{ $fence }` não é um tipo de bloco. Escreva `sh setup`, `sh run`, `sh goal`, `sh solution` ou apenas `sh`

card-usage = { $requested } de { $allocatable }
card-heartbeats = Ainda envia heartbeats
card-no-heartbeat = Sem heartbeat desde a importação
card-last-heartbeat = Último heartbeat em { $clock }
card-every-node-down = Sem taint enquanto todos os nós estão fora do ar
card-zone-mostly-down = Sem taint enquanto a maior parte da zona está fora do ar
card-evicted = Pods despejados
card-nothing-to-evict = Nenhum pod a despejar
card-not-ready-in = NotReady daqui a { $seconds } s
card-not-ready-at = NotReady em { $clock }
card-tainted-in = Taint daqui a { $seconds } s
card-tainted-at = Taint em { $clock }
card-tainted = Com taint
card-evicted-in = Despejo dos pods daqui a { $seconds } s
card-evicted-at = Despejo dos pods em { $clock }
card-actions = Ações para { $node }
card-zone = zona { $zone }
card-more-pods = mais { $count }
card-requested = { $resource }: requisição de { $usage }
card-more-labels = { $folded ->
    [1] mais { $folded } label
   *[other] mais { $folded } labels
}
card-add-taint = + taint
card-add-label = + label
card-tolerated = tolerado
card-not-tolerated = não tolerado
card-edit-taint = Editar o taint { $taint }
card-remove-taint = Remover o taint { $taint }
card-edit-label = Editar o label { $label }
card-remove-label = Remover o label { $label }
card-close = Fechar
card-show-less = Mostrar menos
card-ready = Ready
card-cut-off = Desconectado
card-cpu = CPU
card-mem = Mem
card-stages-of-failure = Etapas da falha
card-cordoned = Em cordon
caveat-resource-claims = Claims de recursos não são simulados. Um cluster real também precisa de um nó com os dispositivos livres.
caveat-no-operator = O { $kind } `{ $name }` é um recurso personalizado, e seu operador não é simulado. Nada cria, escala ou substitui o que caberia ao operador.
caveat-operator = { $count ->
    [1] O { $kind } `{ $name }` é um recurso personalizado, e seu operador não é simulado. Presume-se que ele mantém o único pod que tinha e o recria com o mesmo nome quando some. Os orçamentos usam esse número como base.
   *[other] O { $kind } `{ $name }` é um recurso personalizado, e seu operador não é simulado. Presume-se que ele mantém os { $count } pods que tinha e recria cada um com o mesmo nome quando some. Os orçamentos usam esse número como base.
}
caveat-not-ready = `{ $pod }` não estava pronto, por um motivo que não é simulado. Ele continua assim, e presume-se que um substituto ficará pronto.
caveat-scheduler = O escalonador `{ $scheduler }` não é simulado. Presume-se que ele aloca pods como o escalonador padrão.
caveat-resize = O redimensionamento in-place não é simulado. Um pod mantém as requisições com que foi criado.
caveat-was-resizing = `{ $pod }` estava sendo redimensionado in-place, o que não é simulado. Valem as requisições do seu spec.
caveat-pod-security = O Pod Security não é simulado. O namespace `{ $namespace }` impõe `{ $level }`, então um cluster real recusa novos pods que não o cumpram.
caveat-autoscaler = O autoscaler mantém as réplicas dentro dos seus limites.
caveat-autoscaler-bounds = A carga não é simulada, então o autoscaler `{ $name }` apenas mantém `{ $target }` entre { $least } e { $most } réplicas.
caveat-autoscaler-idle = A carga não é simulada, então o autoscaler `{ $name }` não faz nada aqui. Em um cluster real, ele dá a `{ $target }` entre { $least } e { $most } réplicas.
caveat-failing-image = A imagem `{ $image }` estava falhando no { $kind } `{ $name }`. Presume-se que os novos pods dele terão a mesma falha.
caveat-run-times = Um dump não diz quanto dura o trabalho de um Job. Seus pods importados executam até que algo os pare, e os novos terminam com sucesso após 10 s.
caveat-run-times-and-zones = Um dump não diz quanto dura o trabalho de um Job. Seus pods importados executam até que algo os pare, e os novos terminam com sucesso após 10 s. Fusos horários não são simulados, então um agendamento é lido em UTC.
caveat-noted = { $note }
caveat-full-dump = Para obter um dump completo, execute `{ $command }`.
caveat-lacks-owner = Falta no dump o { $kind } `{ $name }`, então nada substitui seus pods.
caveat-lacks-runtime-class = Falta no dump a RuntimeClass `{ $name }`. Presume-se que ela existe e dá aos novos pods o que deu aos importados.
caveat-lacks-priority-class = Falta no dump a PriorityClass `{ $name }`. Presume-se que ela tem a prioridade dos seus pods.
caveat-lacks-storage-class = Falta no dump a StorageClass `{ $name }`. Presume-se que ela cria cada novo volume na zona do primeiro pod dele.
caveat-lacks-default-storage-class = Falta no dump a StorageClass padrão. Presume-se que ela cria cada novo volume na zona do primeiro pod dele.
caveat-lacks-revision = Falta no dump a revisão `{ $name }`. Presume-se que ela só difere da mais recente nos contêineres.
caveat-lacks-claim = Falta no dump o claim `{ $name }`. Presume-se que seu volume está ao alcance de todos os nós.
caveat-lacks-claim-in-zone = Falta no dump o claim `{ $name }`. Presume-se que seu volume está preso à zona `{ $zone }`, onde estava em uso.
caveat-lacks-volume = Falta no dump o volume do claim `{ $name }`. Presume-se que ele está ao alcance de todos os nós.
caveat-lacks-volume-in-zone = Falta no dump o volume do claim `{ $name }`. Presume-se que ele está preso à zona `{ $zone }`, onde estava em uso.
chip-eviction-now = despejo em até 1 s
chip-eviction-due = despejo previsto para { $due }
chip-evicted-for-memory = Despejado por memória
chip-evicted-for-disk = Despejado por disco
chip-restarts = { $count ->
    [1] { $status }, { $count } reinício
   *[other] { $status }, { $count } reinícios
}
chip-no-node = nó { $name } não existe
chip-tolerates = tolera para sempre
chip-unready = Running, não pronto
chip-nominated = indicado para { $node }
chip-fits-nowhere = { $nodes ->
    [1] cabe em 0 de { $nodes } nó
   *[other] cabe em 0 de { $nodes } nós
}
chip-volumes = { $count ->
    [1] { $count } volume
   *[other] { $count } volumes
}
chip-in-namespace = { $namespace } · { $status }
chip-with-volumes = { $status }; { $volumes }
chip-title = { $namespace }/{ $name }: { $facts }
chip-label = { $name } { $facts }
chip-seconds = { $count }s
chip-minutes = { $count }m
chip-hours = { $count }h
chip-days = { $count }d
chip-years = anos
click-no-such-label = Nenhum nó tem o label `{ $key }={ $value }`.
click-has-taint = `{ $node }` já tem o taint `{ $taint }`.
click-has-label = `{ $node }` já tem o label `{ $label }`.
click-bad-node-name = `{ $name }` não pode ser o nome de um nó. Use letras minúsculas, dígitos, `-` e `.`, começando e terminando com letra ou dígito.
click-node-exists = Já existe um nó chamado `{ $name }`. Escolha outro nome.
click-nothing = Não há nada para adicionar ou remover.
click-no-effect = `{ $text }` não termina com um efeito. Escreva `key=value:Effect`, em que o efeito é NoSchedule, PreferNoSchedule ou NoExecute.
click-no-equals-sign = `{ $text }` não tem `=`. Escreva um label como `key=value`.
click-bad-key = `{ $key }` não é uma chave válida. Use até 63 letras, dígitos, `-`, `_` e `.`, começando e terminando com letra ou dígito, após um prefixo opcional como `example.com/`.
click-bad-value = `{ $value }` não é um valor válido. Use até 63 letras, dígitos, `-`, `_` e `.`, começando e terminando com letra ou dígito.
click-evicts-now = { $count ->
    [1] { $pods } seria despejado na hora.
   *[other] { $pods } seriam despejados na hora.
}
click-evicts-later = { $count ->
    [1] { $pods } seria despejado após { $seconds } s, em { $clock }.
   *[other] { $pods } seriam despejados após { $seconds } s, em { $clock }.
}
click-evicts-nothing = Nenhum pod seria despejado.
clock-times-faster = { $speed }×
clock-with-key = { $name } ({ $key })
clock-one-second = +1 s
clock-next-event = Próximo evento
clock-previous-event = Evento anterior
clock-clock = Relógio
clock-zoom-out = Reduzir
clock-zoom-in = Ampliar
clock-timeline = Linha do tempo
clock-pause = Pausar
clock-play = Rodar
clock-time = Tempo
clock-speed = Velocidade
clock-skip-ahead = Avançar
clock-interrupt = Interromper
clock-blocked-commands = Comandos bloqueados
cronjob-next = `{ $subject }` inicia seu próximo Job em { $time }, conforme o agendamento `{ $schedule }`.
cronjob-never = `{ $subject }` nunca inicia um Job, porque nenhuma data corresponde ao agendamento `{ $schedule }`.
cronjob-suspended = `{ $subject }` está suspenso, então não inicia nenhum Job até que `suspend` seja false.
cronjob-refused = `{ $subject }` não consegue iniciar seu Job, porque o servidor de API se recusa a criá-lo.
cronjob-forbidden = `{ $subject }` não iniciou em { $time }, porque `concurrencyPolicy` é `Forbid` e o Job `{ $job }` não terminou.
cronjob-would-forbid = Ele não inicia enquanto o Job `{ $job }` estiver em execução, porque `concurrencyPolicy` é `Forbid`.
cronjob-too-late = Ele pulou a execução de { $time }, que não conseguiu começar dentro do seu `startingDeadlineSeconds` de { $seconds }.
cronjob-piles-up = Ele tem { $count } Jobs não concluídos. Com `concurrencyPolicy: Allow`, inicia um novo mesmo assim.
cronjob-latest = O Job mais recente de `{ $subject }` está com problemas. { $job }
daemonset-well = { $nodes ->
    [1] `{ $subject }` tem um pod pronto em { $ready } de 1 nó.
   *[other] `{ $subject }` tem um pod pronto em { $ready } de { $nodes } nós.
}
daemonset-nowhere = { $nodes ->
    [0] `{ $subject }` não tem pods, porque o cluster não tem nós.
    [1] `{ $subject }` não cria nenhum pod, porque pula o único nó.
   *[other] `{ $subject }` não cria nenhum pod, porque pula todos os { $nodes } nós.
}
daemonset-short = { $wanted ->
    [1] `{ $subject }` está pronto em { $ready } de 1 nó desejado. { $pods }
   *[other] `{ $subject }` está pronto em { $ready } dos { $wanted } nós desejados. { $pods }
}
daemonset-outdated = { $count ->
    [1] 1 pod tem um template anterior.
   *[other] { $count } pods têm um template anterior.
}
daemonset-updating = { $is_stalled ->
    [yes] Seu rollout atualizou { $updated } de { $wanted }. Cada pod que não está pronto conta para `maxUnavailable` e pode segurar os demais.
   *[no] Seu rollout atualizou { $updated } de { $wanted }.
}
daemonset-no-reserved-room = Um nó não reserva espaço para um DaemonSet. O pod dele tem prioridade { $priority } e só pode remover por preempção pods de prioridade menor.
daemonset-skips-tainted = { $count ->
    [1] Ele pula { $nodes }, porque não tolera o taint `{ $taint }` desse nó.
   *[other] Ele pula { $nodes }, porque não tolera o taint `{ $taint }` desses nós.
}
daemonset-skips-unselected = { $count ->
    [1] Ele pula `{ $first }`, pois não o seleciona. { $reason }
   *[other] Ele pula { $nodes }, pois não os seleciona. Veja `{ $first }` como exemplo. { $reason }
}
daemonset-node-name = Seu template define `nodeName` como `{ $node }`.
daemonset-class-selector = { $count ->
    [1] A RuntimeClass `{ $class }` adiciona o selector { $selector }, que um DaemonSet não lê ao escolher nós. Por isso, seu pod para { $nodes } fica Pending.
   *[other] A RuntimeClass `{ $class }` adiciona o selector { $selector }, que um DaemonSet não lê ao escolher nós. Por isso, seus pods para { $nodes } ficam Pending.
}
daemonset-class-tolerations = { $count ->
    [1] { $nodes } não recebe pod. Só a RuntimeClass `{ $class }` tolera seu taint, e um DaemonSet não lê essas tolerations.
   *[other] { $nodes } não recebem pod. Só a RuntimeClass `{ $class }` tolera seus taints, e um DaemonSet não lê essas tolerations.
}
download-engine-mismatch = A página e seu motor são de versões diferentes. Recarregue a página.
download-engine-stopped = O motor parou ({ $detail }).
download-editor-offline = Não foi possível baixar o editor. Verifique a conexão e recarregue a página.
download-engine-offline = Não foi possível baixar o script do motor. Verifique a conexão.
download-offline = Não foi possível baixar { $file }. Verifique a conexão.
download-lesson-status = O servidor respondeu { $status } para { $file }. Verifique se o arquivo está lá.
download-site-status = O servidor respondeu { $status } para { $file }. Verifique se o site inteiro foi enviado.
download-not-wasm = Não foi possível carregar { $file } como WebAssembly. Verifique se o servidor envia arquivos .wasm sem alterações e se a política de segurança de conteúdo dele permite 'wasm-unsafe-eval'. O navegador informou: { $detail }
download-not-utf8 = Não é possível ler { $file }: não está em UTF-8. Salve-o como UTF-8.
download-file-too-large = { $file } passa do limite da página, de { $limit } MiB por arquivo. Divida-o, ou use a linha de comando do schedlab.
download-dump-too-large = { $file } passa do limite da página, de { $limit } MiB por dump. Use a linha de comando do schedlab, ou gere um dump de menos namespaces.
download-file-unreadable = Não foi possível ler { $file }. Se for uma pasta, escolha os arquivos dela.
download-module-mismatch = Uma parte desta página é de outra versão. Recarregue a página.
drain-clear = { $count ->
    [0] Nada seguraria um drain de `{ $node }`. Ele não tem pods a despejar.
    [1] Um drain de `{ $node }` despejaria 1 pod e terminaria em cerca de { $seconds } s.
   *[other] Um drain de `{ $node }` despejaria { $count } pods e terminaria em cerca de { $seconds } s.
}
drain-blocked = { $count ->
    [1] Um drain de `{ $node }` não terminaria, porque o pod { $pods } ficaria.
   *[other] Um drain de `{ $node }` não terminaria, porque { $count } pods ficariam: { $pods }.
}
drain-harms = { $count ->
    [1] Um drain de `{ $node }` terminaria, mas 1 workload não passaria para outro nó.
   *[other] Um drain de `{ $node }` terminaria, mas { $count } workloads não passariam para outro nó.
}
drain-too-large = Um drain de `{ $node }` é pesado demais para testar aqui. Execute-o para ver o que acontece.
drain-budget-runs-out = `{ $budget }` permite o primeiro despejo. Depois dele, nenhum substituto fica pronto, então o orçamento se recusa a liberar `{ $pod }`.
drain-node-cannot-confirm = O nó não consegue confirmar que seus pods pararam, então eles ficam em `Terminating` e o drain espera.
drain-finalizers = O pod `{ $pod }` tem finalizers, então fica até que eles sejam removidos.
drain-slow-stop = O pod `{ $pod }` leva mais de dez minutos para parar.
drain-comes-back = { $is_pinned ->
    [yes] O novo pod de `{ $workload }` voltaria para este nó, porque seu template define `nodeName`.
   *[no] O novo pod de `{ $workload }` voltaria para este nó, porque tolera o taint do cordon, `node.kubernetes.io/unschedulable`.
}
drain-fits-nowhere = O novo pod de `{ $workload }` ficaria Pending. O outro nó que chega mais perto é `{ $node }`. { $reason }
drain-no-other-node = O novo pod de `{ $workload }` ficaria Pending, porque nenhum outro nó pode recebê-lo.
drain-replacement-refused = O servidor de API recusaria o novo pod de `{ $workload }`: { $answer }
drain-fails-job = `{ $workload }` falharia, porque um pod despejado conta para seu `backoffLimit`.
drain-brief-outage = `{ $workload }` não tem pod pronto em outro nó, então pode ficar fora do ar até que um substituto esteja pronto.
drain-needs-force = { $count ->
    [1] O kubectl recusa sem `--force`, porque { $pods } não tem controlador. Nada o substituiria.
   *[other] O kubectl recusa sem `--force`, porque { $pods } não têm controlador. Nada os substituiria.
}
drain-needs-empty-dir = { $count ->
    [1] O kubectl recusa sem `--delete-emptydir-data`, porque { $pods } perderia os dados de um `emptyDir`.
   *[other] O kubectl recusa sem `--delete-emptydir-data`, porque { $pods } perderiam os dados dos seus volumes `emptyDir`.
}
drain-needs-ignore-daemonsets = { $count ->
    [1] O kubectl recusa sem `--ignore-daemonsets`, porque 1 pod pertence a um DaemonSet. Esse pod fica.
   *[other] O kubectl recusa sem `--ignore-daemonsets`, porque { $count } pods pertencem a DaemonSets. Esses pods ficam.
}
drain-static-pods = { $count ->
    [1] Um drain deixa o pod estático { $pods } em execução.
   *[other] Um drain deixa os pods estáticos { $pods } em execução.
}
drain-needs-flags = { $count ->
    [0] Um drain de `{ $node }` não tem pods a despejar, mas o kubectl só o inicia como `{ $command }`.
    [1] Um drain de `{ $node }` despejaria 1 pod em cerca de { $seconds } s, mas o kubectl só o inicia como `{ $command }`.
   *[other] Um drain de `{ $node }` despejaria { $count } pods em cerca de { $seconds } s, mas o kubectl só o inicia como `{ $command }`.
}
drill-no-autoscaler = Presume-se que não há autoscaler: um nó perdido nunca volta, e nenhum nó é adicionado.
drill-settled = Os pods ainda estavam mudando, então as falhas começam { $seconds } s depois, com o cluster estável.
drill-no-workloads = O cluster não tem workloads, então não há o que uma falha possa afetar.
drill-label-unused = Nenhum nó tem o label `{ $label }`, então os nós só são perdidos um de cada vez.
drill-label-missing = { $count ->
    [1] O nó { $nodes } não tem o label `{ $label }`, então não é perdido junto com nenhum grupo.
   *[other] Os nós { $nodes } não têm o label `{ $label }`, então não são perdidos junto com nenhum grupo.
}
drill-already-down = { $count ->
    [1] O nó { $nodes } já está fora do ar, então nenhuma falha é testada nele.
   *[other] Os nós { $nodes } já estão fora do ar, então nenhuma falha é testada neles.
}
drill-control-plane = Presume-se que o control plane continua funcionando, mesmo quando seus próprios nós são perdidos.
drill-already-short = { $count ->
    [1] Faltam pods prontos em { $workloads } antes de qualquer falha. Ele é avaliado pelos pods que tem.
   *[other] Faltam pods prontos em { $workloads } antes de qualquer falha. Cada um é avaliado pelos pods que tem.
}
drill-restless = { $count ->
    [1] { $workloads } fica perdendo pods mesmo sem falha alguma. Ele só ganha uma linha se segurar um drain.
   *[other] { $workloads } ficam perdendo pods mesmo sem falha alguma. Cada um só ganha uma linha se segurar um drain.
}
drill-all-on-lost-node = { $count ->
    [1] Ele tem apenas um pod pronto, que está no nó perdido.
   *[other] Todos os seus { $count } pods prontos estão no nó perdido.
}
drill-all-in-lost-group = { $count ->
    [1] Ele tem apenas um pod pronto, que está em um dos nós perdidos.
   *[other] Todos os seus { $count } pods prontos estão nos nós perdidos.
}
drill-some-on-lost-node = { $lost ->
    [1] { $lost } dos seus { $count } pods prontos está no nó perdido.
   *[other] { $lost } dos seus { $count } pods prontos estão no nó perdido.
}
drill-some-in-lost-group = { $lost ->
    [1] { $lost } dos seus { $count } pods prontos está nos nós perdidos.
   *[other] { $lost } dos seus { $count } pods prontos estão nos nós perdidos.
}
drill-only-pod-evicted = Ele tem apenas um pod pronto, e um drain despeja um pod antes que o substituto esteja pronto.
drill-some-evicted = O drain tira { $lost } dos seus { $count } pods prontos antes que um substituto esteja pronto.
drill-all-evicted = { $budgeted ->
    [yes] O drain tira todos os seus { $count } pods prontos antes que um substituto esteja pronto, e seu orçamento de disrupção permite isso.
   *[no] O drain tira todos os seus { $count } pods prontos antes que um substituto esteja pronto, porque ele não tem orçamento de disrupção.
}
drill-preempted = Seu pod em `{ $node }` sofre preempção, para abrir espaço para `{ $by }`.
drill-pod-lost = Ele perde seu pod em `{ $node }`.
drill-was-short = { $count ->
    [1] Mais { $count } pod já não estava pronto antes da falha.
   *[other] Mais { $count } pods já não estavam prontos antes da falha.
}
drill-toleration = O Kubernetes leva cerca de 50 s para perceber um nó morto, e então a toleration do pod o mantém lá por { $seconds } s.
drill-replacement-waits = Um substituto precisa esperar.
drill-no-node-for-pod = Nenhum nó pode receber seu novo pod.
drill-pod-stranded = Seu pod `{ $pod }` não pode ser removido do nó morto.
drill-bare-pod = Ele não tem controlador, então nada o substitui.
drill-every-node-down = Não resta nenhum nó, e o Kubernetes não despeja nada enquanto todos os nós estão fora do ar.
drill-zone-mostly-down = A maior parte da zona está fora do ar e ela tem no máximo 50 nós, então o Kubernetes para de despejar pods lá.
drill-drain-refuses = Nada substituiria `{ $pod }`, então o drain de `{ $node }` é recusado e não despeja pod algum. Com `--force`, o pod seria perdido de vez.
drill-pod-never-goes = O drain de `{ $node }` espera por `{ $pod }`, que nunca sai.
drill-budget-refuses = { $needed ->
    [1] O orçamento `{ $budget }` recusa o despejo em `{ $node }`: ele precisa de { $needed } pod saudável e tem { $healthy }.
   *[other] O orçamento `{ $budget }` recusa o despejo em `{ $node }`: ele precisa de { $needed } pods saudáveis e tem { $healthy }.
}
drill-several-budgets = Os orçamentos { $budgets } cobrem `{ $pod }`, e o Kubernetes nunca despeja um pod que tenha mais de um.
drill-fix-replicas = Escale `{ $workload }` para { $count } réplicas.
drill-fix-spread = Distribua os pods de `{ $workload }` por `{ $label }`.
drill-fix-honor-taints = Faça a distribuição de `{ $workload }` ignorar nós mortos e em cordon, com `nodeTaintsPolicy: Honor`.
drill-fix-soft-spread = Torne a distribuição de `{ $workload }` uma preferência, com `ScheduleAnyway`.
drill-fix-new-budget = Dê a `{ $workload }` um orçamento de disrupção que libere um pod por vez.
drill-fix-budget = Altere o orçamento `{ $budget }` para liberar um pod por vez.
drill-fix-unhealthy-may-go = Faça o orçamento `{ $budget }` sempre permitir o despejo de pods que não estão prontos.
drill-fix-out-of-service = Após a perda, confirme que a máquina está desligada e então marque seu nó como fora de serviço.
drill-fix-nodes = { $count ->
    [1] Adicione mais um nó como `{ $node }`.
   *[other] Adicione mais { $count } nós como `{ $node }`.
}
dump-more-disagreements = … e mais { $count }
dump-agrees = { $pods ->
    [1] { $pods } pod foi comparado com o que o simulador decidiria: não há divergência.
   *[other] { $pods } pods foram comparados com o que o simulador decidiria: não há divergência.
}
dump-disagrees = { $pods ->
    [1] { $pods } pod foi comparado com o que o simulador decidiria. Ele diverge aqui:
   *[other] { $pods } pods foram comparados com o que o simulador decidiria. Ele diverge aqui:
}
dump-unchecked = { $unchecked ->
    [1] O cluster é grande, então { $unchecked } pod alocado não foi conferido com seu nó.
   *[other] O cluster é grande, então { $unchecked } pods alocados não foram conferidos com seus nós.
}
dump-caveats = Presumido, ou não simulado:
dump-nearest-release = O dump vem do Kubernetes { $own }, que não é simulado, então é usada a versão mais próxima: { $used }.
dump-other-release = O dump vem do Kubernetes { $own }, mas é simulado na versão { $used }. Para mudar isso, comece com `lab use kubernetes { $nearest }`.
dump-kept = Só é mantido o necessário para a alocação: nomes, labels, imagens, recursos, regras de alocação e estado.
dump-dropped = Secrets, valores de ambiente, linhas de comando, endereços e outras anotações são descartados.
dump-read = { $count ->
    [1] { $count } objeto lido ({ $kinds }).
   *[other] { $count } objetos lidos ({ $kinds }).
}
dump-left-out = { $count ->
    [1] { $count } objeto deixado de fora ({ $kinds }).
   *[other] { $count } objetos deixados de fora ({ $kinds }).
}
dump-warnings = Avisos:
dump-gist-disagrees-and-assumes = O simulador diverge do cluster real em alguns pontos, e algumas coisas são presumidas.
dump-gist-disagrees = O simulador diverge do cluster real em alguns pontos.
dump-gist-assumes = Algumas coisas são presumidas, ou não são simuladas.
dump-gist-agrees = A verificação da importação não encontrou divergências.
dump-runs-default-release = Ele executa o Kubernetes { $release }, pois seus nós não informam a versão.
dump-runs-own-release = Ele executa o Kubernetes { $release }, como seus nós.
dump-runs-release = Ele executa o Kubernetes { $release }.
dump-imported = Importado, sem Secrets nem valores de ambiente.
dump-warning = Aviso: { $problem }
dump-instructions = Execute isto no seu cluster e depois escolha, solte ou cole o resultado:
dump-privacy = Os dados ficam neste navegador. Só é mantido o necessário para a alocação: nada de Secrets, valores de ambiente ou linhas de comando. Seu cenário atual fica em Trabalhos anteriores.
dump-reading = Lendo { $file }…
dump-importing = Importando { $file }…
dump-empty = não há nós, pods nem workloads nele. Gere um dump com `{ $command }`
dump-cut-off = ele está cortado na linha { $line }. Gere o dump de novo, ou copie-o inteiro
dump-not-a-list = o documento na linha { $line } tem `items`, mas o kind dele não é `List`
dump-object-too-large = o objeto na linha { $line } não termina dentro de { $limit } MiB, o limite para um objeto
dump-too-much-kept = o que a alocação precisa dele passa de { $limit } MiB, que é o limite. Gere um dump de menos namespaces
dump-newer-packing = ele foi compactado por uma versão mais nova do schedlab. Abra-o com essa versão
dump-damaged-packing = a linha { $line } deste dump compactado está danificada. Importe de novo o dump original do cluster
editor-is-dump = Isto é um dump de um cluster real. Importe-o para ver esse cluster como ele está. Aplicá-lo criaria tudo de novo e colocaria os Secrets dele no seu script.
editor-too-large-to-check = Este arquivo passa de { $limit } MiB, então é verificado ao ser aplicado, e não enquanto você digita.
editor-needs-replacing = O cluster tem outra versão disto, e os campos que diferem não podem ser alterados no objeto existente.
editor-fits = { $nodes ->
    [1] Cabe em { $feasible } de { $nodes } nó
   *[other] Cabe em { $feasible } de { $nodes } nós
}
editor-hover = `{ $field }` { $meaning }
editor-placeholder = Digite ou cole YAML aqui, ou escolha um modelo com +
editor-drops-changes = O cenário mudou em linhas que você também editou. Executar este script descarta essas mudanças.
editor-drops-these-changes = O cenário mudou em linhas que você também editou. Executar este script descarta essas mudanças, como { $lines }.
editor-apply-hint = Gravar este arquivo e aplicá-lo neste momento
editor-replay-hint = Regravar este arquivo onde foi gravado pela última vez e reexecutar até este momento
editor-edited = editado
editor-edited-hint = Editado e ainda não aplicado
editor-file-line = { $file }, linha { $line }
editor-line-column = Linha { $line }, coluna { $column }
editor-yaml-editor = Editor de YAML
editor-script-editor = Editor de script
editor-pod-yaml = YAML do pod
editor-files = Arquivos
editor-new-file = Novo arquivo
editor-file-actions = Ações do arquivo
editor-apply-now = Aplicar agora
editor-replay-with-this-edit = Reexecutar com a edição
embed-editor = Editor
embed-iframe-advice = Funciona em qualquer página que permita um iframe. A altura é fixa, ajustada a esta prévia.
embed-element-advice = Ajusta o próprio tamanho, segue o tema da página e mantém o script legível no seu código-fonte.
embed-markdown-advice = Para um README ou um ticket, onde nada pode ser incorporado.
embed-not-copied = O navegador não permitiu copiar. Selecione o código e copie-o.
embed-frame-title = Cenário de alocação no Kubernetes
embed-link-text = Abrir este cenário no schedlab
embed-automatic = Automático
embed-light = Claro
embed-dark = Escuro
embed-start-at-zero = Começar em 0:00
embed-play-at-once = Rodar ao abrir
embed-read-only = Somente leitura
embed-panels = Painéis
embed-theme = Tema
embed-behaviour = Comportamento
embed-iframe = Iframe
embed-element = Elemento
embed-markdown-link = Link Markdown
embed-copied = Copiado.
embed-embed-as = Incorporar como
embed-code-to-paste = Código para colar
embed-copy-code = Copiar código
embed-preview = Prévia
embed-preview-of-embed = Prévia da incorporação

expect-both = { $first }; { $second }
expect-unknown-kind = o cluster não tem o kind { $kind }
expect-missing = não existe { $kind } { $name }
expect-none-selected = nenhum { $kind } está selecionado
expect-selected = { $count } { $kinds } estão selecionados
expect-passing = { $count ->
    [1] { $count } de { $total } { $kinds } passa
   *[other] { $count } de { $total } { $kinds } passam
}
expect-no-domain = nenhum nó tem o label { $label }
expect-domain = { $label }={ $value } tem { $count }
expect-exists = { $name } existe
expect-state = { $name } está { $state }
expect-state-on-node = { $name } está { $state } em { $node }
expect-not-ready = { $name } não está pronto
expect-eviction = { $name } tem despejo previsto para { $time }
expect-cordoned = { $name } está em cordon
expect-no-taint = { $name } não tem taint
expect-taints = { $count ->
    [1] { $name } tem o taint { $taints }
   *[other] { $name } tem os taints { $taints }
}
expect-replicas = { $name } quer { $wanted } e tem { $existing } (atualizadas: { $updated }, prontas: { $ready })
expect-labels = { $name } tem os labels [{ $labels }]
expect-condition = { $name } tem { $condition }={ $status }
expect-no-condition = { $name } não tem a condição { $condition }
expect-node-cut-off = { $node } está desconectado
expect-node-gone = o nó { $node } não existe mais
expect-replicas-cut-off = { $count ->
    [1] { $name } tem { $count } pod pronto em um nó desconectado ou que não existe mais
   *[other] { $name } tem { $count } pods prontos em nós desconectados ou que não existem mais
}
expect-field = { $path } de { $name } é { $found }
expect-field-differs = { $path } de { $name } é { $found }, e deveria ser { $wanted }
expect-no-field = { $name } não tem { $path }
expect-field-error = não é possível ler { $path } de { $name }: { $error }
expect-waits-to-hold = A expectativa precisa se cumprir até { $time }: { $found }.
expect-waits-while-holding = A expectativa se cumpre, e precisa continuar assim até { $time }: { $found }.
expect-only-cut-off = Em { $time }, `--ready` só foi atendido contando pods em um nó desconectado ou que não existe mais. O Kubernetes ainda os mostra como Ready, mas eles não atendem ninguém. Use `--serving` para contá-los como fora do ar.
fate-will-be-evicted = `{ $pod }` será despejado em { $at }.
fate-evicted = `{ $pod }` foi despejado de `{ $node }` em { $at }.
fate-timer = { $landed ->
    [yes] { $event } Ele encontrou o taint `{ $taint }` ao chegar, em { $at }, e sua toleration lhe deu { $seconds } s.
   *[no] { $event } Ele encontrou o taint `{ $taint }` em { $at }, e sua toleration lhe deu { $seconds } s.
}
fate-timer-default = { $landed ->
    [yes] { $event } Ele encontrou o taint `{ $taint }` ao chegar, em { $at }, e sua toleration lhe deu { $seconds } s, que é o que o Kubernetes dá a um pod por padrão.
   *[no] { $event } Ele encontrou o taint `{ $taint }` em { $at }, e sua toleration lhe deu { $seconds } s, que é o que o Kubernetes dá a um pod por padrão.
}
fate-timer-untolerated = { $landed ->
    [yes] { $event } Ele encontrou o taint `{ $taint }` ao chegar, em { $at }, e nenhuma toleration corresponde a esse taint.
   *[no] { $event } Ele encontrou o taint `{ $taint }` em { $at }, e nenhuma toleration corresponde a esse taint.
}
fate-countdown-unmoved = Suas tolerations agora permitem { $seconds } s, mas o Kubernetes não altera uma contagem regressiva em andamento.
fate-first-toleration-decides = `{ $later }` também corresponde, mas nunca é lida. Quem decide é a primeira correspondência da lista, que é `{ $first }`.
fate-scheduler-ignores-seconds = O escalonador ignora `tolerationSeconds`, então pode alocar um pod assim nesse nó de novo.
fate-stays = `{ $pod }` fica em `{ $node }`: ele tolera `{ $taint }` sem limite de tempo.
fate-preempted = `{ $pod }` foi removido por preempção pelo escalonador em { $at }, para abrir espaço em `{ $node }` para `{ $by }`, cuja prioridade é { $priority }, contra { $own } do pod removido.
fate-deleted = `{ $pod }` foi excluído em { $at }, por um comando.
fate-eviction-api = `{ $pod }` foi despejado de `{ $node }` em { $at } pela API de despejo, como faz o `kubectl drain`.
fate-surplus = `{ $pod }` foi excluído em { $at } pelo seu { $kind } `{ $owner }`, que tinha mais pods do que queria.
fate-outdated = `{ $pod }` foi excluído em { $at } pelo seu { $kind } `{ $owner }`, para dar lugar a um template mais novo.
fate-misplaced = `{ $pod }` foi excluído em { $at } pelo seu { $kind } `{ $owner }`, porque seu nó não corresponde mais ao selector ou tem um taint NoExecute que ele não tolera.
fate-failed = `{ $pod }` tinha parado, então seu { $kind } `{ $owner }` o excluiu em { $at }.
fate-job-stopped = `{ $pod }` foi excluído em { $at } porque seu { $kind } `{ $owner }` tinha falhado.
fate-owner-deleted = `{ $pod }` foi excluído em { $at } pelo coletor de lixo, porque seu { $kind } `{ $owner }` foi excluído.
fate-namespace-deleted = `{ $pod }` foi excluído em { $at }, junto com seu namespace.
fate-node-deleted = `{ $pod }` foi removido em { $at } pelo coletor de lixo de pods, porque o nó `{ $node }` não existe.
fate-out-of-service = `{ $pod }` foi removido em { $at } pelo coletor de lixo de pods, porque `{ $node }` está fora de serviço.
fate-manifest-removed = `{ $pod }` foi parado em { $at }, porque seu arquivo em `{ $node }` foi removido ou alterado.
fate-too-many-finished = `{ $pod }` foi removido em { $at } pelo coletor de lixo de pods, que só mantém um número limitado de pods finalizados.
fate-waits-for-finalizers = Ele fica até que seus finalizers sejam removidos.
fate-shutting-down = Ele está encerrando, e mantém seu lugar em `{ $node }` até parar.
fate-stop-unconfirmed = Ele continua Terminating, porque `{ $node }` não consegue confirmar que ele parou. Isso acaba quando o nó volta, é excluído ou recebe o taint out-of-service.
fate-waits-for-collector = Não existe um nó `{ $node }` para pará-lo, então ele espera pelo coletor de lixo de pods.
fate-finished = `{ $pod }` terminou seu trabalho em { $at } e não ocupa recursos.
fate-node-cut-off = `{ $node }` está desconectado, então o control plane não tem como saber se `{ $pod }` está em execução.
fate-replaced = Ele foi substituído por `{ $pod }`, em `{ $node }`.
fate-replaced-by-pending = Ele foi substituído por `{ $pod }`, que ainda não tem nó.
fate-not-replaced = Ele não pertence a nenhum controlador, então nada o substitui.
filter-counts-nominated = { $reason } Isso inclui { $pods }, com indicação para este nó.
filter-no-node-examined = Nenhum nó é examinado: { $refusal }.
filter-without-pre-filter = `{ $plugin }` falha, porque o perfil executa seu filtro sem o `preFilter`.
filter-named-elsewhere = `nodeName` envia o pod para `{ $node }`.
filter-cordoned = O nó está em cordon.
filter-taint = Sem toleration para `{ $taint }`.
filter-taint-key-case = Sem toleration para `{ $taint }`: o pod tolera a chave `{ $key }`, e maiúsculas e minúsculas fazem diferença.
filter-taint-empty-value = Sem toleration para `{ $taint }`: o pod só tolera `{ $key }` com valor vazio.
filter-taint-other-value = Sem toleration para `{ $taint }`: o pod tolera `{ $key }={ $value }`, que é outro valor.
filter-taint-out-of-range = { $above ->
    [yes] Sem toleration para `{ $taint }`: o pod só tolera `{ $key }` com valor maior que { $value }.
   *[no] Sem toleration para `{ $taint }`: o pod só tolera `{ $key }` com valor menor que { $value }.
}
filter-taint-no-number = { $above ->
    [yes] Sem toleration para `{ $taint }`: o pod só tolera `{ $key }` com valor maior que { $value }, e o do taint não é um número inteiro simples.
   *[no] Sem toleration para `{ $taint }`: o pod só tolera `{ $key }` com valor menor que { $value }, e o do taint não é um número inteiro simples.
}
filter-taint-other-effect = Sem toleration para `{ $taint }`: o pod só tolera `{ $key }` com o efeito `{ $effect }`.
filter-taint-any-key-other-effect = Sem toleration para `{ $taint }`: o pod tolera qualquer chave, mas só com o efeito `{ $effect }`.
filter-selector-other-value = `nodeSelector` pede `{ $key }={ $value }`, e o nó tem `{ $key }={ $found }`.
filter-selector-no-label = `nodeSelector` pede `{ $key }={ $value }`, e o nó não tem o label `{ $key }`.
filter-affinity-alternative = Alternativa { $number } de { $count }: { $reason }
filter-affinity-names-other = A node affinity prende o pod a { $nodes } pelo nome.
filter-affinity-no-terms = { $added ->
    [yes] A `addedAffinity` do perfil não tem termos, então não corresponde a nenhum nó.
   *[no] A node affinity não tem termos, então não corresponde a nenhum nó.
}
filter-affinity-empty-term = { $added ->
    [yes] A `addedAffinity` do perfil tem um termo vazio, que não corresponde a nenhum nó.
   *[no] A node affinity tem um termo vazio, que não corresponde a nenhum nó.
}
filter-affinity-faulty-term = { $added ->
    [yes] A `addedAffinity` do perfil tem um termo com valor inválido, que não corresponde a nenhum nó.
   *[no] A node affinity tem um termo com valor inválido, que não corresponde a nenhum nó.
}
filter-affinity-other-name = { $added ->
    [yes] A `addedAffinity` do perfil pede `{ $rule }`, e o nó se chama `{ $node }`.
   *[no] A node affinity pede `{ $rule }`, e o nó se chama `{ $node }`.
}
filter-affinity-other-value = { $added ->
    [yes] A `addedAffinity` do perfil pede `{ $rule }`, e o nó tem `{ $key }={ $found }`.
   *[no] A node affinity pede `{ $rule }`, e o nó tem `{ $key }={ $found }`.
}
filter-affinity-no-label = { $added ->
    [yes] A `addedAffinity` do perfil pede `{ $rule }`, e o nó não tem o label `{ $key }`.
   *[no] A node affinity pede `{ $rule }`, e o nó não tem o label `{ $key }`.
}
filter-too-many-pods = { $most ->
    [1] O nó está cheio: tem { $used } de no máximo 1 pod.
   *[other] O nó está cheio: tem { $used } de no máximo { $most } pods.
}
filter-resource-absent = O pod pede { $wanted }, e o nó não tem esse recurso.
filter-node-too-small = O pod pede { $wanted }, e o nó inteiro tem apenas { $whole }.
filter-resource-in-use = O pod pede { $wanted }, e o espaço livre no nó é { $free }, de um total de { $whole }.
filter-host-port = A porta de host { $port }/{ $protocol } está ocupada por `{ $pod }`.
filter-place-node = neste nó
filter-place-domain = em `{ $key }={ $value }`
filter-pod-affinity-no-label = A pod affinity agrupa os nós por `{ $key }`, e o nó não tem esse label.
filter-pod-affinity = { $count ->
    [1] A pod affinity exige um pod do namespace `{ $namespace }` com { $selectors } { $place }, e não há nenhum.
   *[other] A pod affinity exige um mesmo pod do namespace `{ $namespace }` com { $selectors } { $place }, e não há nenhum.
}
filter-pod-affinity-namespaces = { $count ->
    [1] A pod affinity exige um pod dos namespaces indicados com { $selectors } { $place }, e não há nenhum.
   *[other] A pod affinity exige um mesmo pod dos namespaces indicados com { $selectors } { $place }, e não há nenhum.
}
filter-anti-affinity = A anti-affinity o mantém longe de pods com `{ $selector }`, e `{ $pod }` está { $place }.
filter-anti-affinity-unnamed = A anti-affinity o mantém longe de pods com `{ $selector }`, e há um { $place }.
filter-anti-affinity-of-other = `{ $pod }` está { $place }, e a anti-affinity dele barra pods com `{ $selector }`.
filter-spread-no-label = O pod é distribuído por `{ $key }`, e o nó não tem esse label.
filter-spread-count = `{ $domain }` tem { $count }
filter-spread-skew = Alocá-lo em `{ $domain }` levaria o desequilíbrio em `{ $key }` a { $skew }, e `maxSkew` é { $max }. Dos pods com `{ $selector }`, { $counts }.
filter-spread-too-few-domains = Alocá-lo em `{ $domain }` levaria o desequilíbrio em `{ $key }` a { $skew }, e `maxSkew` é { $max }. Dos pods com `{ $selector }`, { $counts }. `minDomains` é { $min_domains }, então um domínio ausente conta como tendo 0.
filter-spread-by-profile = { $reason } Essa regra é uma das `defaultConstraints` do perfil.
filter-disk-taken = O disco `{ $disk }` não pode ser compartilhado em um nó, e `{ $pod }` está com ele.
filter-claim-taken = O claim `{ $claim }` é `ReadWriteOncePod`, e `{ $pod }` está com ele.
filter-claim-driver-missing = O claim `{ $claim }` precisa do driver `{ $driver }`, que o nó não tem.
filter-disk-driver-missing = Um disco precisa do driver `{ $driver }`, que o nó não tem.
filter-claim-attach-limit = O claim `{ $claim }` precisa do driver `{ $driver }`, que anexa no máximo { $limit } a este nó: ele já tem { $used }, e o pod adiciona { $added }.
filter-disk-attach-limit = Um disco precisa do driver `{ $driver }`, que anexa no máximo { $limit } a este nó: ele já tem { $used }, e o pod adiciona { $added }.
filter-volume-affinity = O claim `{ $claim }` prende o pod ao local do seu volume `{ $volume }`: { $place }. { $node }
filter-volume-zone = O claim `{ $claim }` prende o pod ao local do seu volume `{ $volume }`, segundo os labels deste: { $place }. { $node }
filter-volume-made-elsewhere = O volume do claim `{ $claim }` está sendo criado para `{ $node }`.
filter-no-free-volume = O claim `{ $claim }` não encontra um volume livre de { $size } neste nó, e a classe `{ $class }` não cria volumes.
filter-no-suitable-volume = O claim `{ $claim }` não encontra um volume livre de { $size } neste nó, e a classe `{ $class }` não cria volumes. { $nearest }
filter-class-topology = O claim `{ $claim }` tem a classe `{ $class }`, que só cria volumes para { $places }. { $node }
filter-class-topology-empty = O claim `{ $claim }` tem a classe `{ $class }`, cujas `allowedTopologies` não correspondem a nenhum nó.
filter-class-little-room = O claim `{ $claim }` precisa de { $size }, e a classe `{ $class }` informa espaço para { $room } neste nó.
filter-class-no-room = O claim `{ $claim }` precisa de { $size }, e a classe `{ $class }` não informa espaço neste nó.
fit-more = { $count ->
    [1] Cabe mais { $count } réplica de `{ $workload }`, totalizando { $total }.
   *[other] Cabem mais { $count } réplicas de `{ $workload }`, totalizando { $total }.
}
fit-more-pods = { $count ->
    [1] Cabe mais { $count } pod como o que `{ $workload }` descreve.
   *[other] Cabem mais { $count } pods como o que `{ $workload }` descreve.
}
fit-none = Não cabe mais nenhum pod de `{ $workload }`.
fit-at-least = { $count ->
    [1] Cabe pelo menos mais { $count } pod de `{ $workload }`. A contagem parou aí, em um limite do simulador.
   *[other] Cabem pelo menos mais { $count } pods de `{ $workload }`. A contagem parou aí, em um limite do simulador.
}
fit-short = { $count ->
    [1] `{ $workload }` já está incompleto: { $count } dos seus pods não tem lugar.
   *[other] `{ $workload }` já está incompleto: { $count } dos seus pods não têm lugar.
}
fit-resource = { $count ->
    [1] `{ $resource }` se esgota em { $count } nó: { $nodes }.
   *[other] `{ $resource }` se esgota em { $count } nós: { $nodes }.
}
fit-pod-slots = { $count ->
    [1] { $count } nó já tem o máximo de pods permitido: { $nodes }.
   *[other] { $count } nós já têm o máximo de pods permitido: { $nodes }.
}
fit-host-ports = { $count ->
    [1] Uma porta de host de que o pod precisa está ocupada em { $count } nó: { $nodes }.
   *[other] Uma porta de host de que o pod precisa está ocupada em { $count } nós: { $nodes }.
}
fit-anti-affinity = { $count ->
    [1] A pod anti-affinity não permite mais nenhum em { $count } nó: { $nodes }.
   *[other] A pod anti-affinity não permite mais nenhum em { $count } nós: { $nodes }.
}
fit-volumes = { $count ->
    [1] O próximo pod não consegue ter seus volumes em { $count } nó: { $nodes }.
   *[other] O próximo pod não consegue ter seus volumes em { $count } nós: { $nodes }.
}
fit-spread = { $count ->
    [1] A distribuição por topologia não permite mais nenhum em { $count } nó: { $nodes }.
   *[other] A distribuição por topologia não permite mais nenhum em { $count } nós: { $nodes }.
}
fit-closed = { $count ->
    [1] { $count } nó está fechado para o pod por um taint, um cordon, um label ou uma affinity: { $nodes }.
   *[other] { $count } nós estão fechados para o pod por um taint, um cordon, um label ou uma affinity: { $nodes }.
}
fit-quota = Uma cota se esgota: { $refusal }
fit-refused = O servidor de API recusa o próximo pod: { $refusal }
fit-kubelet = O nó `{ $node }` rejeita o próximo pod: { $refusal }
fit-no-kubelet = O pod indica o nó `{ $node }`, que está desconectado ou não existe.
fit-volume-not-made = Um nó tem espaço para o próximo pod, mas o volume do pod não é criado.
fit-no-nodes = O cluster não tem nós.
fit-not-created = O controlador não cria o próximo pod.
fit-preemption = Caberiam mais com a preempção de pods de prioridade menor. Eles não entram na conta.
fit-owner = `{ $name }` pertence a `{ $workload }`, então a resposta vale para esse workload.
fit-rollout = Há um rollout não concluído. O número vale para o template mais novo, além de todos os pods que existem agora.
fit-daemon-set = Um DaemonSet executa um pod em cada nó e não pode ser escalado. O número só mostra quanto espaço resta.
fit-ordered = Este StatefulSet só cria um pod quando todos os anteriores estão prontos.
fit-terminating = { $count ->
    [1] { $count } pod está encerrando. Seu espaço conta como ocupado até ele sumir.
   *[other] { $count } pods estão encerrando. O espaço deles conta como ocupado até sumirem.
}
fit-cut-off = { $count ->
    [1] { $count } dos novos pods iria para um nó desconectado, e não iniciaria lá.
   *[other] { $count } dos novos pods iriam para nós desconectados, e não iniciariam lá.
}
form-memory-request-and-limit = O pod requisita { $request } e tem limite de { $limit }.
form-memory-request = O pod requisita { $request } e não tem limite.
form-memory-limit = O pod não requisita memória e tem limite de { $limit }.
form-memory-unbounded = O pod não requisita memória e não tem limite.
form-memory-format = Escreva como 512Mi ou 3Gi.
form-memory-room = Seu nó tem { $allocatable } para pods, e os outros usam { $taken }. Um kubelet com falta de memória despeja pods em até 10 s.
form-memory-title = Memória usada por { $pod }
form-taint-title = Taint em { $node }
form-label-title = Label em { $node }
form-capacity-title = Capacidade de { $node }
form-next-free-name = o próximo nome livre
form-optional = opcional
form-control-plane-hint = com seu taint
form-no-schedule-hint = Barra novos pods
form-prefer-no-schedule-hint = Evitado, mas permitido
form-no-execute-hint = Também despeja pods em execução
form-cancel = Cancelar
form-name = Nome
form-zone = Zona
form-labels = Labels
form-control-plane = Control plane
form-add-node = Adicionar nó
form-key = Chave
form-value = Valor
form-effect = Efeito
form-save-taint = Salvar taint
form-add-taint = Adicionar taint
form-save-label = Salvar label
form-add-label = Adicionar label
form-another-resource = Outro recurso
form-save-capacity = Salvar capacidade
form-memory = Memória
form-set-memory-use = Definir uso de memória
form-rename = Renomear
gate-clearing-nominated-node-name-after-binding = Vincular um pod esvazia seu `nominatedNodeName`.
gate-deployment-replica-set-terminating-replicas = Deployments e ReplicaSets contam seus pods em encerramento.
gate-match-label-keys-in-pod-topology-spread-selector-merge = O servidor de API grava as `matchLabelKeys` de uma restrição de distribuição no selector dela.
gate-max-unavailable-stateful-set = A atualização gradual de um StatefulSet pode derrubar vários pods de uma vez.
gate-mutable-pod-resources-for-suspended-jobs = Os recursos de um Job suspenso podem ser editados.
gate-mutable-scheduling-directives-for-suspended-jobs = As regras de alocação de um Job suspenso podem ser editadas, mesmo depois de ele ter executado.
gate-nominated-node-name-for-expectation = O escalonador indica um nó para um pod que espera ser vinculado.
gate-pod-level-resources = Um pod pode requisitar recursos como um todo.
gate-pod-topology-labels-admission = Um pod vinculado ganha os labels de zona e região do seu nó.
gate-taint-toleration-comparison-operators = Tolerations podem comparar números, com `Gt` e `Lt`.
goal-in-trial = em um teste de `{ $command }`: { $found }
goal-never-finishes = um comando da verificação nunca termina
goal-too-busy = o cluster é grande ou movimentado demais para a verificação terminar
goal-command-fails = `{ $command }` falha
goal-unreadable = não é possível ler a verificação da lição: { $problem }
goal-command-failed = `{ $command }` falhou
group-example = Por exemplo, em `{ $node }`: { $reason }
headline-and-more = { $reason } (e mais { $count })
headline-not-examined = Não examinado
headline-taints-not-filtered = Permitido: `{ $key }` não é tolerado, mas este perfil não filtra por taints
headline-tolerated-for = Tolerado por { $seconds } s
headline-avoided = Permitido, mas evitado: `{ $key }` não é tolerado
headline-taints-not-scored = Serve: `{ $key }` não é tolerado, mas este perfil não pontua por taints
headline-fits = Serve
headline-all-tolerated = Serve: todos os taints são tolerados
headline-named = Definido por `nodeName`, sem passar pelo escalonador
headline-skew = O desequilíbrio em `{ $key }` seria { $skew }, e `maxSkew` é { $max }.
headline-no-volume = O claim `{ $claim }` não encontra volume livre neste nó.
holder-terminating = `{ $pod }` está encerrando, e mantém seu lugar até sumir.
holder-older-replica = `{ $pod }` está no caminho, e é uma réplica mais antiga do mesmo { $kind } `{ $name }`. O rollout a mantém até que haja pods novos prontos, como este, em número suficiente.
holder-older-replica-amount = `{ $pod }` ocupa { $amount } lá, e é uma réplica mais antiga do mesmo { $kind } `{ $name }`. O rollout a mantém até que haja pods novos prontos, como este, em número suficiente.
holder-replica = `{ $pod }` é outra réplica do mesmo { $kind } `{ $name }`, então as réplicas atrapalham umas às outras.
holder-replica-for-each-domain = `{ $pod }` é outra réplica do mesmo { $kind } `{ $name }`, então cada réplica precisa de um `{ $key }` só seu.
holder-workload = `{ $pod }` pertence ao { $kind } `{ $name }`.
holder-daemons = DaemonSets ocupam { $amount } lá, para { $pods }. Isso deixa no máximo { $left }, mesmo em um novo nó do mesmo tipo.
holder-daemon-has-no-place = O Kubernetes não reserva espaço para o pod de um DaemonSet, e outros pods o ocuparam antes. Ele precisa de prioridade maior que a deles para remover um por preempção.
holder-places = As vagas em `{ $node }` estão ocupadas por { $pods }. Cada pod ocupa uma, mesmo que não requisite nada.
holder-requests = Em `{ $node }`, o recurso está ocupado por { $shares }. O escalonador conta o que os pods requisitam, não o que usam.
holder-share = `{ $pod }` ({ $amount })
imported-in-namespace = { $namespace }: { $sentence }
imported-makes-pods = { $count ->
    [1] O { $kind } `{ $name }` cria 1 pod que o dump não tem.
   *[other] O { $kind } `{ $name }` cria { $count } pods que o dump não tem.
}
imported-deleted = `{ $pod }` é excluído na hora. `lab why` diz por quem.
imported-placed = `{ $pod }` ainda não tinha nó, e é alocado em `{ $node }`.
imported-not-started = `{ $pod }` não tinha iniciado. O simulador o inicia assim que ele tiver seus volumes.
imported-misplaced = `{ $pod }` está em `{ $node }` e fica lá, mas não poderia ser alocado nesse nó agora. { $reason }
imported-was-pending = `{ $pod }` estava Pending no cluster real. O simulador não consegue ver todo o motivo, então o pod fica Pending até ser excluído.
imported-was-refused = { $volume ->
    [yes] `{ $pod }` estava Pending por causa de um volume no cluster real (o escalonador de lá disse: { $gist }). O simulador não consegue ver todo o motivo, então o pod fica Pending até ser excluído.
   *[no] `{ $pod }` estava Pending no cluster real (o escalonador de lá disse: { $gist }). O simulador não consegue ver todo o motivo, então o pod fica Pending até ser excluído.
}
inquiry-all-wrong = Todos os problemas
inquiry-about-drain = O que seguraria um drain?
inquiry-close = Limpar a seleção
inquiry-related = Veja também
inquiry-as-of = Isto é de { $clock }. Pause para atualizar.
inquiry-catching-up = Isto é de { $clock }. Está sendo atualizado.
inquiry-copy = Copiar
inquiry-copied = Copiado
inquiry-copy-hint = Copiar estas linhas, para colar em um chat
inquiry-not-copied = O navegador não deixou a página copiar. Selecione as linhas e copie-as manualmente.
inquiry-fixes = Correções
inquiry-try-fixes = Buscar correção
inquiry-pause-for-fixes = Pause o relógio para buscar uma correção.
inquiry-trying-fixes = Testando correções em uma cópia do cluster…
inquiry-no-fix = Não foi encontrada nenhuma correção que funcione em uma cópia do cluster.
inquiry-tried = { $count ->
    [1] Esta correção funcionou em uma cópia do cluster:
   *[other] Cada uma destas correções funcionou em uma cópia do cluster:
}
inquiry-odds = Empate: 1 em { $count }
inquiry-odds-hint = { $count } nós tiveram a mesma pontuação, e todos tinham a mesma chance de ser escolhidos.
inquiry-more-nodes = { $count ->
    [1] e mais { $count } nó
   *[other] e mais { $count } nós
}
job-complete = { $succeeded ->
    [1] `{ $subject }` foi concluído em { $time }, com 1 pod bem-sucedido.
   *[other] `{ $subject }` foi concluído em { $time }, com { $succeeded } pods bem-sucedidos.
}
job-running = { $running ->
    [1] `{ $subject }` executa 1 pod e concluiu { $succeeded } de { $completions }.
   *[other] `{ $subject }` executa { $running } pods e concluiu { $succeeded } de { $completions }.
}
job-short = { $wanted ->
    [1] `{ $subject }` executa { $running } de 1 pod desejado. { $pods }
   *[other] `{ $subject }` executa { $running } dos { $wanted } pods desejados. { $pods }
}
job-failed = `{ $subject }` falhou em { $time } e não cria mais pods.
job-backoff-limit = { $failed ->
    [1] 1 pod falhou, e o `backoffLimit` do Job permite { $limit }.
   *[other] { $failed } pods falharam, e o `backoffLimit` do Job permite { $limit }.
}
job-restart-limit = Seu `backoffLimit` é { $limit }. Com `restartPolicy: OnFailure`, cada reinício de contêiner conta para esse limite.
job-deadline-passed = Seu `activeDeadlineSeconds` de { $seconds } se esgotou. O tempo que um pod passa Pending também conta.
job-controller-says = O controlador de Jobs informa o motivo `{ $reason }`: { $answer }
job-suspended = `{ $subject }` está suspenso, então não executa pods até que `suspend` seja false.
job-managed-elsewhere = `{ $subject }` é gerenciado por `{ $manager }`, então o controlador de Jobs não cria pods para ele.
job-no-parallelism = `{ $subject }` tem `parallelism: 0`, então não executa pods.
job-backing-off = `{ $subject }` está em back-off. Ele não cria pods até { $time }, daqui a { $seconds } s.
job-delay = { $count ->
    [1] 1 pod falhou desde o último sucesso. A espera começa em 10 s e dobra a cada falha, até 10 minutos.
   *[other] { $count } pods falharam desde o último sucesso. A espera começa em 10 s e dobra a cada falha, até 10 minutos.
}
job-delay-per-index = Cada índice tem sua própria espera. Ela começa em 10 s e dobra a cada falha, até 10 minutos.
job-ignored-failures-delay = As falhas que sua `podFailurePolicy` ignora não contam para `backoffLimit`, mas ainda aumentam a espera.
job-disruptions-count = Um pod despejado ou removido por preempção conta como falha, a menos que uma `podFailurePolicy` ignore `DisruptionTarget`.
job-awaits-stop = Com `podReplacementPolicy: Failed`, um pod só é substituído depois de parar por completo.
job-failures-so-far = { $failed ->
    [1] 1 pod falhou até agora, e o `backoffLimit` do Job permite { $limit }.
   *[other] { $failed } pods falharam até agora, e o `backoffLimit` do Job permite { $limit }.
}
job-deadline-ahead = Ele falha em { $time } se não tiver terminado até lá, por causa de `activeDeadlineSeconds`.
job-template-is-fixed = O template de um Job em execução não pode ser alterado. Para corrigi-lo, exclua o Job e crie-o de novo.

keys-play-keys = Espaço ou K
keys-play = Rodar ou pausar
keys-second-on = Avançar um segundo
keys-second-back = Voltar um segundo
keys-speed-keys = + e -
keys-speed = Mais rápido e mais devagar
keys-ends-keys = 0 e E
keys-ends = Ir para o início e para o fim do script
keys-undo-keys = Ctrl ou ⌘ Z
keys-undo = Desfazer; com Shift, refazer
keys-clear = Limpar a seleção
keys-commit-keys = Ctrl ou ⌘ Enter
keys-commit = Em um editor: aplicar o arquivo ou executar o script
keys-leave-keys = Esc, depois Tab
keys-leave = Sair de um editor
keys-prompt-keys = Tab, ↑ e ↓
keys-prompt = No terminal: completar uma palavra e percorrer o histórico
keys-interrupt = No terminal: interromper um comando bloqueado
keys-help = Mostrar estas teclas
kubelet-over-limit = `{ $pod }` foi despejado em { $at } pelo kubelet de `{ $node }`: ele usou { $used } de armazenamento efêmero, e seu limite é { $limit }.
kubelet-shortage = `{ $pod }` foi despejado em { $at } pelo kubelet de `{ $node }`, porque o nó estava com falta de { $resource }: o disponível era { $available }, e o limiar é { $threshold }.
kubelet-order = { $above ->
    [yes] Ele usava { $used } e requisitava { $request }, com prioridade { $priority }. Os pods acima da sua requisição saem primeiro: o de menor prioridade e, depois, o que mais a excede.
   *[no] Ele usava { $used } e requisitava { $request }, com prioridade { $priority }. Nenhum pod que podia ser despejado estava acima da sua requisição, então o de menor prioridade saiu primeiro.
}
kubelet-pressure-eviction = Este é um despejo por pressão no nó, não por taint: ele ignora tolerations e orçamentos de disrupção, e deixa o pod como `Evicted` até que algo o exclua.
kubelet-refused = O kubelet de `{ $node }` marcou `{ $pod }` como falho, com `{ $reason }`. { $message }.
kubelet-refused-before-import = O kubelet de `{ $node }` marcou `{ $pod }` como falho, com `{ $reason }`. Isso aconteceu antes de o cluster ser importado.
kubelet-critical-not-simulated = Um kubelet real despejaria outros pods em favor deste pod crítico. Isso não é simulado.
kubelet-spares-critical = `{ $node }` tem { $condition }, mas seu kubelet nunca despeja um pod crítico como `{ $pod }`.
kubelet-mirror = `{ $pod }` é o espelho de um pod estático, que o kubelet de `{ $node }` executa a partir de um arquivo. Excluir o espelho não o interrompe.
kubelet-exited = { $init ->
    [yes] O contêiner de inicialização `{ $container }` de `{ $pod }` saiu com o código { $code } em { $at }, porque sua imagem `{ $image }` falha ao executar. Com `restartPolicy: Never`, ele não é reiniciado.
   *[no] O contêiner `{ $container }` de `{ $pod }` saiu com o código { $code } em { $at }, porque sua imagem `{ $image }` falha ao executar. Com `restartPolicy: Never`, ele não é reiniciado.
}
kubelet-pull-fails = { $init ->
    [yes] O contêiner de inicialização `{ $container }` de `{ $pod }` não consegue iniciar, porque o pull da sua imagem `{ $image }` falha.
   *[no] O contêiner `{ $container }` de `{ $pod }` não consegue iniciar, porque o pull da sua imagem `{ $image }` falha.
}
kubelet-crash-loop = { $init ->
    [yes] O contêiner de inicialização `{ $container }` de `{ $pod }` está em um loop de falhas: sua imagem `{ $image }` sai com o código { $code }, e a contagem de reinícios é { $restarts }.
   *[no] O contêiner `{ $container }` de `{ $pod }` está em um loop de falhas: sua imagem `{ $image }` sai com o código { $code }, e a contagem de reinícios é { $restarts }.
}
kubelet-never-ready = { $init ->
    [yes] O contêiner de inicialização `{ $container }` de `{ $pod }` executa, mas sua imagem `{ $image }` nunca fica pronta.
   *[no] O contêiner `{ $container }` de `{ $pod }` executa, mas sua imagem `{ $image }` nunca fica pronta.
}
kubelet-image-changed = A marcação da imagem mudou, o que aparece na próxima tentativa, em { $at }.
kubelet-back-off = O kubelet tenta de novo em { $at }, após uma espera de { $delay }.
kubelet-counts-unavailable = O pod mantém seu lugar no nó, e rollouts e orçamentos de disrupção o contam como indisponível.
lesson-unknown = Este site não tem uma lição chamada "{ $id }". Escolha uma em Lições.
lesson-unreadable = Não é possível ler lessons/{ $file }: { $problem }.
lesson-goal-of = · objetivo { $number } de { $all }
lesson-every-goal-met = · todos os objetivos cumpridos
lesson-next = Próxima: `title`
lesson-was-last = Essa foi a última. O cluster é seu para experimentar.
lesson-departure = Seu cluster seguiu um caminho diferente do da lição: { $found }. O que vem a seguir pode não valer para ele. Para acompanhar a lição, use Desfazer ou Recomeçar.
lesson-goal = Objetivo { $number }
lesson-menu-note = Cada uma leva cerca de cinco minutos. Seu próprio cenário fica em Mais, Trabalhos anteriores.
lesson-loading-lessons = Carregando as lições…
lesson-done = Concluída
lesson-started = Iniciada
lesson-lesson = Lição
lesson-start-over = Recomeçar
lesson-close-lesson = Fechar a lição
lesson-try-again = Tentar de novo
lesson-skip-ahead = Avançar
lesson-lesson-complete = Lição concluída.
lesson-lesson-answer = A resposta da lição
lesson-you-were-right = Você acertou
lesson-answer = A resposta
lesson-your-guess = Seu palpite
lesson-met = Cumprido
lesson-after-goal-above = Após o objetivo acima
lesson-on-its-way = A caminho
lesson-let-time-pass = Deixar o tempo passar
lesson-you-are-looking-at-past = Você está vendo o passado
lesson-go-to-present = Ir para o presente
lesson-not-yet = Ainda não
lesson-how-it-is-checked = Como é verificado
lesson-run-again = Executar de novo
lesson-run = Executar
lesson-run-solution = Executar a solução
linked-title = De um link: { $title }
linked-mark = Esta lição veio em um link. Qualquer pessoa pode escrever uma, e este site não a verificou.
linked-edit-copy = Editar uma cópia
linked-unreadable = Não é possível ler a lição deste link: { $problem }.
linked-cut-off = Este link está cortado: falta o final da lição. Ferramentas de chat encurtam links longos, então peça a quem o enviou o link inteiro, ou a lição como arquivo.
linked-damaged = O link desta lição está danificado. Copie-o de novo, ou peça a quem o enviou a lição como arquivo.
linked-too-large = A lição passa de { $limit } KiB, o limite de uma lição. Quem a escreveu precisa dividi-la.
linked-too-long = Este link tem { $length } caracteres, e algumas ferramentas de chat cortam links após { $limit }. Envie-o por e-mail, ou coloque-o em uma página.
linked-not-a-scenario = Este link contém uma lição, não um cenário. Abra-o na página, ou execute-o com `schedlab run`.
linked-cannot-rewrite = Não é possível omitir os valores privados do bloco na linha { $line }. Remova-os manualmente.
writing-title = Escrever uma lição
writing-markdown = Markdown da lição
writing-preview = Prévia
writing-from-scenario = Começar deste cenário
writing-bring-back = Recuperar o rascunho anterior
writing-check-goals = Verificar os objetivos
writing-take = Testar como aluno
writing-download = Baixar o arquivo
writing-copied = Link copiado. A lição inteira está nele, e nada é enviado.
writing-not-copied = Selecione este link e copie-o. A lição inteira está nele, e nada é enviado.
writing-not-saved = Este navegador não consegue salvar o rascunho. Baixe o arquivo antes de sair.
writing-line = Linha { $line }
writing-goal-sound = Este objetivo falha antes da solução e passa depois dela, como deve ser.
writing-goal-met-already = Este objetivo já está cumprido antes de o aluno fazer algo. Peça algo que ainda não seja verdade.
writing-goal-without-solution = Este objetivo não tem solução para testar. Adicione um bloco `sh solution` em um `<details>` depois dele.
writing-goal-missed = Este objetivo não é cumprido depois da solução: { $found }.
writing-check-missed = Esta verificação falha: { $found }.
writing-command-fails = `{ $command }` falha. Corrija-o, a menos que a falha faça parte da lição.
writing-never-finishes = Um comando deste bloco nunca termina, então o resto não foi verificado.
writing-too-busy = Este bloco dá trabalho demais para verificar aqui, então o resto não foi verificado. Use `schedlab run` no arquivo.
writing-no-goals = Esta lição não tem objetivo. Para adicionar um, escreva um parágrafo e depois um bloco `sh goal`.
writing-outline-title = Minha lição
writing-outline-opening = Diga do que trata a lição. O aluno começa no cluster que este bloco monta.
writing-outline-question = Pergunte o que os próximos comandos vão fazer.
writing-outline-wrong = Uma resposta errada.
writing-outline-right = A resposta certa.
writing-outline-goal = Coloque em execução um pod chamado `my-pod`.
writing-outline-solution = Solução
link-earlier-engine = Ele foi criado com um motor anterior (revisão { $engine }; esta é a revisão { $own }).
link-later-engine = Ele foi criado com um motor mais recente (revisão { $engine }; esta é a revisão { $own }).
link-changed = A semente, o tempo ou o script podem ter sido alterados desde que ele foi criado.
link-other-outcome = Este link agora dá um resultado diferente do que viu quem o enviou.
link-script-whole = O script está inteiro, mas os pods podem ter outros nomes, nós ou estados.
link-too-long = Este link tem { $length } caracteres, e algumas ferramentas de chat cortam links após { $limit }. Em vez dele, envie o script como arquivo.
link-too-long-for-firefox = Este link tem { $length } caracteres. O Chrome e o Edge conseguem abri-lo, mas o Firefox não: seu limite é de 1 MB. Em vez dele, envie o script como arquivo.
link-too-long-for-browsers = Um link para este cenário tem { $length } caracteres, e os navegadores não abrem links com mais de 2 MB. Em vez dele, envie o script como arquivo.
link-from-file = O link também pode ser longo demais para uma linha de comando. Salve-o em um arquivo: `schedlab run FILE` o lê de lá, e a página também.
link-not-ours = Este não é um link do schedlab: ele não tem a parte `#v=…`. Copie o link inteiro, incluindo o que vem após `#`.
link-cut-off = Este link está cortado: falta o final do script. Ferramentas de chat encurtam links longos, então peça a quem o enviou o link inteiro, ou o script como arquivo.
link-damaged = Este link está danificado: não é possível ler a parte `{ $key }`. Copie-o de novo, ou peça a quem o enviou o script como arquivo.
link-newer-format = Este link foi criado por um schedlab mais novo: seu formato é a versão { $version }, e este schedlab lê até a versão { $own }. Abra-o com uma versão mais nova.
link-too-large = O script passa de { $limit } MiB, o limite de um link. Em vez disso, compartilhe o script como arquivo.
link-unreadable-script = Não é possível ler o script: { $problem }
link-unreadable-dump = Não há link: { $problem }
list-comma = { $first }, { $second }
list-and = { $most } e { $last }
list-more = mais { $count }
list-sentences = { $first } { $second }
machine-gone = O nó `{ $node }` não existe mais.
machine-silent = O nó `{ $node }` está NotReady. O control plane teve notícias dele pela última vez em { $since }.
machine-silent-unnoticed = O nó `{ $node }` está em silêncio desde { $since }. O Kubernetes mostra o nó e seus pods como Ready até { $time }.
machine-ready = O nó `{ $node }` está Ready.
machine-not-ready = O nó `{ $node }` informa que não está pronto.
machine-has-problems = O nó `{ $node }` informa { $conditions }, então um taint barra novos pods.
machine-every-node-down = Nenhum nó está pronto, então o control plane suspeita da própria conexão e não despeja nada.
machine-zone-mostly-down = A maior parte da sua zona está fora do ar, então o control plane suspeita da rede e não despeja nada lá.
machine-taint-due = Ele recebe um taint `NoExecute` não antes de { $time }. Depois, cada pod fica pelo tempo do seu `tolerationSeconds`, que é 300 por padrão.
machine-evictions-due = { $count ->
    [1] 1 pod dele será despejado em { $time }.
   *[other] { $count } pods dele serão despejados, o primeiro em { $time }.
}
machine-pods-linger = { $count ->
    [1] { $pods } fica em `Terminating` até que o nó volte, seja excluído ou receba o taint out-of-service.
   *[other] { $pods } ficam em `Terminating` até que o nó volte, seja excluído ou receba o taint out-of-service.
}
machine-cordoned = Ele está em cordon, então não recebe novos pods até um `kubectl uncordon { $node }`.
machine-taints = { $count ->
    [1] Ele tem o taint { $taints }.
   *[other] Ele tem os taints { $taints }.
}
menu-image-healthy = Saudável
menu-image-pull-error = Falha no pull
menu-image-crash = Falha ao executar
menu-image-never-ready = Nunca fica pronta
menu-image = Imagem { $image }
menu-image-heading = Imagem `{ $image }`, em todos os pods
menu-release = { $release }…
menu-download-file = Baixar { $file }
menu-remove-file = Remover { $file }
menu-reconnect-zone = Reconectar a zona { $zone }
menu-cut-off-zone = Desconectar a zona { $zone }
menu-new-scenario = Novo cenário
menu-first-example = Primeiro exemplo
menu-earlier-work = Trabalhos anteriores…
menu-rename = Renomear…
menu-open-script-or-yaml-files = Abrir script ou arquivos YAML…
menu-download-script = Baixar o script
menu-import = Importar
menu-import-report = Relatório de importação…
menu-embed = Incorporar
menu-switch-light-and-dark = Alternar claro e escuro
menu-keyboard = Teclado…
menu-feature-gates = Feature gates…
menu-open-files = Abrir arquivos…
menu-discard-changes = Descartar alterações
menu-uncordon = Uncordon
menu-cordon = Cordon
menu-drain = Drain
menu-reconnect = Reconectar
menu-cut-off = Desconectar
menu-add-taint = Adicionar taint…
menu-add-label = Adicionar label…
menu-show-all-labels = Mostrar todos os labels
menu-edit-capacity = Editar capacidade…
menu-delete-node = Excluir nó
menu-set-memory-use = Definir uso de memória…
menu-delete-pod = Excluir pod
mount-binding = O claim `{ $claim }` está sendo vinculado ao volume `{ $volume }`.
mount-provisioning = O claim `{ $claim }` espera que `{ $provisioner }` crie um volume para esse nó.
mount-provisioning-in-zone = O claim `{ $claim }` espera que `{ $provisioner }` crie um volume para esse nó, que está na zona `{ $zone }`.
mount-deadline = Se não estiverem prontos até { $at }, o escalonador recomeça.
mount-claim-missing = `{ $pod }` não consegue iniciar: seu claim `{ $claim }` não existe. Ele inicia assim que o claim for criado e vinculado.
mount-claim-lost = `{ $pod }` não consegue iniciar: seu claim `{ $claim }` perdeu o volume `{ $volume }`.
mount-skipped-scheduler = `{ $pod }` não consegue iniciar: seu claim `{ $claim }` só é vinculado quando o escalonador aloca um pod que o usa, e este pod não passou pelo escalonador. Escolha o nó com um `nodeSelector` em vez de `nodeName`.
mount-claim-unbound = `{ $pod }` não consegue iniciar: seu claim `{ $claim }` ainda não tem volume. Ele inicia assim que o claim for vinculado.
mount-attached-elsewhere = `{ $pod }` não consegue iniciar: o volume `{ $volume }` do seu claim `{ $claim }` está anexado a `{ $node }`, e só um nó por vez pode tê-lo.
mount-not-attached = `{ $pod }` não consegue iniciar: o volume `{ $volume }` do seu claim `{ $claim }` não está anexado a `{ $node }`.
mount-detaches-at = `{ $node }` não confirmou que liberou o volume. O Kubernetes o desanexa em { $at }, ou assim que o nó voltar ou receber o taint `{ $taint }`.
mount-deleted-detaches-at = `{ $node }` foi excluído antes de liberar o volume. O Kubernetes o desanexa em { $at }.
mount-detaches-later = `{ $node }` não confirmou que liberou o volume. Quando o nó estiver NotReady, o Kubernetes desanexa o volume seis minutos após a saída do pod, ou na hora com o taint `{ $taint }`.
mount-user-node-deleted = `{ $pod }` o usa em `{ $node }`. O nó foi excluído, então o volume é desanexado seis minutos depois que o coletor de lixo de pods remove esse pod.
mount-user-cut-off = `{ $pod }` o usa em `{ $node }`. O nó está desconectado, então esse pod não consegue parar. Isso acaba quando o nó fica NotReady e recebe o taint `{ $taint }`, ou seis minutos depois que esse pod é excluído à força. Um nó que volta pode parar o pod por conta própria.
mount-user-stopping = `{ $pod }` o usa em `{ $node }`. O volume muda de nó quando esse pod tiver parado.
mount-user-older-replica = `{ $pod }` o usa em `{ $node }`. O rollout mantém o pod antigo até que o novo esteja pronto, então está travado. A estratégia `Recreate` encerra o pod antigo primeiro.
mount-user-running = `{ $pod }` o usa em `{ $node }`. O volume só muda de nó quando nenhum pod de lá o usa.
nodes-missing-reason = Recusado: { $refusal }. A próxima tentativa é em { $clock }.
nodes-pod-count = { $count ->
    [1] { $count } pod
   *[other] { $count } pods
}
nodes-tile-requested = { $percent }% requisitado
nodes-tile-tainted = com taint
nodes-tile-evicting = despejando
nodes-tile-feasible = viável
nodes-tile-blocked = bloqueado
nodes-tile = { $node }: { $facts }
nodes-filter-all = Todos os nós
nodes-filter-unhealthy = Com problemas
nodes-filter-tainted = Com taint
nodes-filter-cordoned = Em cordon
nodes-filter-evicting = Despejando
nodes-filter-feasible = Servem ao pod
nodes-none = Este cluster ainda não tem nós. Adicione um com + Nó, ou importe um cluster.
nodes-none-match = Nenhum nó corresponde à busca e ao filtro.
nodes-map-legend = Cada bloco é um nó. Ele mostra quantos pods tem, e se enche conforme eles requisitam sua CPU ou memória. Um canto marca um taint; um anel, um despejo próximo; e listras, um nó com falha. Escolha um bloco para abri-lo.
nodes-by-key = Por { $key }
nodes-no-groups = Sem grupos
nodes-node-count = { $count ->
    [1] { $count } nó
   *[other] { $count } nós
}
nodes-lit-for = mostrando para onde `{ $name }` poderia ir
nodes-add = + Nó
nodes-group-without-label = Sem o label { $key }
nodes-reconnect-group = Reconectar { $key } { $value }
nodes-cut-off-group = Desconectar { $key } { $value }
nodes-group = { $key } { $value }
nodes-search-finds = { $count ->
    [1] A busca encontra { $found } de { $count } pod.
   *[other] A busca encontra { $found } de { $count } pods.
}
nodes-pending-pods = Pods Pending
nodes-none-pending = Nenhum pod está esperando por um nó.
nodes-others-missing = { $unlisted ->
    [1] Também faltam pods em mais { $unlisted } workload.
   *[other] Também faltam pods em mais { $unlisted } workloads.
}
nodes-missing-from = `{ $workload }`:
nodes-missing-from-namespace = `{ $workload }` em { $namespace }:
nodes-missing-count = { $count ->
    [1] falta { $count } pod
   *[other] faltam { $count } pods
}
nodes-no-workload-matches = Nenhum workload corresponde à busca.
nodes-no-workloads = Este cluster ainda não tem workloads.
nodes-in-namespace = em { $namespace }
nodes-more-pods = e mais { $count }
nodes-nodes = Nós
nodes-loading = Carregando…
nodes-workloads = Workloads
nodes-search = Buscar
nodes-filter-nodes = Filtrar nós
nodes-group-by = Agrupar por
nodes-workload = Workload
nodes-ready = Ready
nodes-pods = Pods
nodes-pending = Pending
nodes-node-map = Mapa de nós
notice-script-error = Linha { $line }, coluna { $column }: { $problem }
notice-stopped = Parou em { $clock }.
notice-stopped-unchanged = Parou em { $clock }, antes de qualquer alteração.
notice-fix-script = Não é possível ler o script: { $problem }. Corrija-o na aba Script.
notice-file-too-large = `{ $file }` passa de { $limit } MiB, o limite na página. Use o comando `schedlab` para ele.
notice-bad-dump = `{ $file }`: { $problem }
notice-script-too-large = O script passa de { $limit } MiB, o limite na página. Use o comando `schedlab` para ele.
notice-unreadable-link-script = Não é possível ler o script deste cenário: { $problem }
notice-status-is-fixed = O kubectl não pode alterar o status de { $kind } `{ $name }`. Para importar o cluster com esta alteração, use Reexecutar com a edição.
notice-dump-unchanged = O cluster foi importado de `{ $name }`, então não há nada a aplicar. Altere um objeto nele primeiro.
notice-dump-changes-applied = Só os objetos que você alterou foram aplicados. `{ $name }` continua como foi importado.
notice-yaml-error = `{ $file }`, linha { $line }, coluna { $column }: { $problem }
notice-lines = { $first }{ "\u000A" }{ $second }
notice-limit = Um limite foi atingido: { $limit }. Nada mais foi criado.
notice-progress-time = Simulado: { $now } de { $end }
notice-progress-commands = { $pods ->
    [1] Em { $clock }: comando { $started } de { $all }, { $pods } pod
   *[other] Em { $clock }: comando { $started } de { $all }, { $pods } pods
}
notice-out-of-turn = Nenhuma etapa está em andamento.
notice-new-seed = A semente agora é { $seed }. Ela decide os empates e os nomes gerados.
notice-drain-unmanaged = Nenhum controlador substituiria { $pods }.
notice-drain-local-data = Isso excluiria os dados de emptyDir de { $pods }.
notice-needs-feature = O Kubernetes { $release } recusa `{ $file }`: o arquivo precisa de uma funcionalidade desativada ou ausente. O erro está no terminal.
notice-drain-refused = O nó está em cordon, mas o drain não começou.
notice-endless-wait = Não há um fim para o qual avançar: este comando ainda estaria esperando daqui a uma hora.
notice-endless-wait-advice = Altere aquilo que ele espera, ou interrompa-o.
notice-paste-too-large = O texto colado passa de { $limit } MiB, o limite na página. Use o comando `schedlab` para ele.
notice-pasted-output = { $count ->
    [1] Uma linha parece ser saída de comando e não foi executada: `{ $first }`
   *[other] { $count } linhas parecem ser saída de comando e não foram executadas. A primeira é `{ $first }`
}
notice-rest-of-paste = O resto do texto colado está no prompt. Aplique sua edição e depois pressione Enter lá.
offer-replace = Excluir e recriar com `replace --force`
offer-replace-taint = Substituir esse taint
offer-replace-label = Substituir esse label
offer-make-default-class = Tornar `{ $name }` a classe padrão
offer-add-default-class = Adicionar uma StorageClass padrão
offer-why = Por que `{ $pod }`?
offer-turn-on-gate = Ativar `{ $gate }`
offer-use-release-with-gate = Usar o Kubernetes { $release } com `{ $gate }`
offer-use-release = Usar o Kubernetes { $release }
offer-drain-anyway = Fazer o drain mesmo assim, com `{ $flags }`
offer-interrupt = Interromper
offer-read-report = Ler o relatório
offer-import = Importar
origin-limit = A requisição de { $amount } é uma cópia do limite, porque o contêiner `{ $container }` não define requisição. Defina uma requisição menor para pedir menos.
origin-maybe-limit = O contêiner `{ $container }` requisita { $amount }, que também é seu limite. Se um contêiner define apenas um limite, o Kubernetes o copia para a requisição.
origin-limit-range = A requisição de { $amount } é o padrão do LimitRange `{ $name }`, porque o contêiner `{ $container }` não define nenhuma.
origin-init-container = O contêiner de inicialização `{ $container }` requisita { $amount }, mais do que os outros contêineres do pod. O pod precisa de todo esse espaço.
origin-overhead = A requisição inclui { $amount } de overhead, que a RuntimeClass `{ $name }` adiciona.
origin-selector = A RuntimeClass `{ $name }` adicionou o selector `{ $key }={ $value }` ao pod.
origin-selector-of-daemon = A RuntimeClass `{ $name }` adicionou o selector `{ $key }={ $value }`. Um DaemonSet não lê essa classe ao escolher nós, então copie o selector e as tolerations da classe para o template dele.
origin-toleration = A RuntimeClass `{ $name }` adicionou essa toleration.
origin-daemon-toleration = Todo DaemonSet dá essa toleration aos seus pods.
origin-default-priority = Sua prioridade de { $priority } vem da PriorityClass `{ $name }`, que é a padrão do cluster.
page-engine-restarted = O motor parou e foi reiniciado. Nada foi perdido.
page-work-missing = Esse trabalho não está mais neste navegador.
page-collapse-nodes = Recolher os nós
page-maximise-nodes = Maximizar os nós
page-restore-nodes = Restaurar os nós
page-collapse-editor = Recolher o editor
page-maximise-editor = Maximizar o editor
page-restore-editor = Restaurar o editor
page-collapse-explanations = Recolher as explicações
page-maximise-explanations = Maximizar as explicações
page-restore-explanations = Restaurar as explicações
page-collapse-terminal = Recolher o terminal
page-maximise-terminal = Maximizar o terminal
page-restore-terminal = Restaurar o terminal
page-drop-hint = Solte arquivos YAML, um script ou um dump
page-halted = Seu script e seus rascunhos estão a salvo: desfaça, edite o script ou tente de novo.
page-not-saved = O armazenamento deste navegador está cheio ou desativado, então seu trabalho não está sendo salvo. Baixe-o ou compartilhe um link antes de sair.
page-later-failures = { $count ->
    [1] { $count } comando posterior vai falhar.
   *[other] { $count } comandos posteriores vão falhar.
}
page-later-failure = Linha { $line }, `{ $command }`: { $error }
page-discard-later = { $count ->
    [1] Descartar { $count } comando posterior
   *[other] Descartar todos os { $count } comandos posteriores
}
page-no-earlier-work = Nada ainda. Quando você passa para um link, uma lição ou um novo cenário, seu trabalho fica guardado aqui.
page-work-deleted = Excluído: { $title }.
page-delete-work = Excluir { $title }
page-the-script = o script
page-unapplied-edits = # Edições ainda não aplicadas: { $files }
page-release-hint = Alterar a versão ou seus feature gates
page-height-of-terminal = Altura do terminal
page-width-of-editor = Largura do editor
page-height-of-explanations = Altura das explicações
page-lessons = Lições
page-rename = Renomear
page-undo = Desfazer
page-redo = Refazer
page-open-in-playground = Abrir no playground
page-import = Importar
page-embed = Incorporar
page-share = Compartilhar
page-more = Mais
page-try-again = Tentar de novo
page-dismiss = Dispensar
page-problems = Problemas
page-download-script = Baixar o script
page-try-it = Testar
page-dismiss-hint = Dispensar a dica
page-discard-what-fails = Descartar o que falha
page-progress = Progresso
page-cancel = Cancelar
page-close = Fechar
page-kubernetes-release = Versão do Kubernetes
page-feature-gates = Feature gates
page-file-actions = Ações do arquivo
page-new-file = Novo arquivo
page-pod-actions = Ações do pod
page-add-node = Adicionar um nó
page-import-cluster = Importar um cluster
page-import-report = Relatório de importação
page-earlier-work = Trabalhos anteriores
page-rename-this-scenario = Renomear este cenário
page-keyboard = Teclado
page-yaml-or-json = YAML ou JSON
page-import-pasted-text = Importar texto colado
page-choose-file = Escolher arquivo…

pager-previous-groups = Grupos anteriores
pager-next-groups = Próximos grupos
pager-groups = { $first } a { $last } de { $total } grupos
pager-previous-workloads = Workloads anteriores
pager-next-workloads = Próximos workloads
pager-workloads = { $first } a { $last } de { $total } workloads
pager-previous-events = Eventos anteriores
pager-next-events = Próximos eventos
pager-events = { $first } a { $last } de { $total } eventos
pager-previous-findings = Achados anteriores
pager-next-findings = Próximos achados
pager-findings = { $first } a { $last } de { $total } achados
panel-advice-about = `{ $object }`: { $advice }
panel-volume-tied = preso a um local: { $place }
panel-claim-missing = Não existe
panel-claim-lost = Lost
panel-claim-terminating = Terminating
panel-claim-foreign = Não foi criado para este pod
panel-claim-pending = Pending
panel-claim-waits = Espera pelo nó do pod
panel-claim-bound = Bound
panel-claim-class = classe `{ $class }`
panel-claim-no-class = sem classe
panel-volume-free = não preso a um local
panel-no-advice = Sem sugestões: este cenário não tem nenhum dos erros comuns de alocação.
panel-finding-title = { $title }.
panel-not-examined = não examinado
panel-advice-with-count = Sugestões ({ $count })
panel-no-such-pod = `{ $pod }` não existe neste momento.
panel-select-a-pod = Selecione um pod ou um workload para ver por que ele está assim.
panel-when-scheduled = Ao ser alocado ({ $clock })
panel-last-attempt = Última tentativa ({ $clock })
panel-volume = `{ $claim }`: { $facts }
panel-go-to-replacement = Ir para o substituto
panel-score-taints = Taints
panel-score-node-affinity = Node affinity
panel-score-resources = Recursos
panel-score-balance = Equilíbrio
panel-score-spread = Distribuição
panel-score-pod-affinity = Pod affinity
panel-score-images = Imagens
panel-chosen-node = { $node } escolhido
panel-chosen = escolhido
panel-passed = passou
panel-points = { $points } de { $max }
panel-why = Por quê
panel-events = Eventos
panel-pod-timeline = Histórico
panel-advice = Sugestões
panel-explanations = Explicações
panel-filter = Filtro
panel-no-events-to-show = Nenhum evento para mostrar.
panel-event-log = Log de eventos
panel-volumes = Volumes
panel-moment = Momento
panel-now = Agora
panel-try-another-seed = Testar outra semente
panel-pod-actions = Ações do pod
panel-show-taint = Mostrar taint
panel-show-label = Mostrar label
panel-node = Nó
panel-filters = Filtros
panel-total = Total
pdb-allows = { $allowed ->
    [1] `{ $subject }` permite 1 despejo agora. Pods saudáveis: { $healthy }, e `{ $rule }` exige { $desired }.
   *[other] `{ $subject }` permite { $allowed } despejos agora. Pods saudáveis: { $healthy }, e `{ $rule }` exige { $desired }.
}
pdb-used-up = `{ $subject }` não permite nenhum despejo agora. Pods saudáveis: { $healthy }, e `{ $rule }` exige { $desired }.
pdb-never-allows = { $expected ->
    [1] `{ $subject }` nunca permite um despejo: ele cobre 1 pod, e `{ $rule }` não pode abrir mão dele.
   *[other] `{ $subject }` nunca permite um despejo: ele cobre { $expected } pods, e `{ $rule }` não pode abrir mão de nenhum.
}
pdb-rounds-up = Uma porcentagem é arredondada para cima, então { $percent } de { $expected } são todos eles.
pdb-blocks-drains = O drain de qualquer nó com um pod desses espera para sempre.
pdb-overlaps = O pod `{ $pod }` é coberto por mais de um orçamento: { $budgets }.
pdb-overlap-effect = O Kubernetes se recusa a despejar um pod com vários orçamentos, não importa o que eles permitam.
pdb-cannot-count = `{ $subject }` não permite nenhum despejo, porque não consegue saber quantos pods deveria haver.
pdb-owner-has-no-scale = `{ $rule }` precisa de `replicas` do dono de cada pod. O orçamento seleciona `{ $pod }`, cujo { $kind } `{ $owner }` não tem esse número.
pdb-unowned-pods = `{ $rule }` precisa de `replicas` do dono de cada pod, e seus pods não têm dono. Use um número inteiro em `minAvailable`.
pdb-controller-says = O controlador de disrupção diz: { $answer }
pdb-guards-unready = Nem mesmo seus pods que não estão prontos podem ser despejados, a menos que `unhealthyPodEvictionPolicy` seja `AlwaysAllow`.
pdb-no-pods-yet = `{ $subject }` não cobre nenhum pod agora. Ele cobrirá os de `{ $workload }`.
pdb-no-selector = `{ $subject }` não protege nada, porque não tem selector.
pdb-selects-nothing = `{ $subject }` não protege nada, porque nenhum pod no namespace `{ $namespace }` corresponde a `{ $selector }`.
pdb-overridden-by-preemption = Em { $time }, o escalonador removeu `{ $pod }` por preempção, em favor de `{ $by }`. A preempção só respeita um orçamento quando tem outra opção.
pdb-not-asked = Em { $time }, `{ $pod }` foi removido sem consulta ao orçamento. Só a API de despejo o consulta, como no `kubectl drain`.
pending-gated = `{ $pod }` está Pending: o escalonador o ignora até que seus scheduling gates sejam removidos. Quem adicionou { $gates } precisa fazer isso.
pending-scheduler-stopped = `{ $pod }` está Pending: o escalonador está parado, então só `nodeName` ou um Binding pode alocar um pod.
pending-no-scheduler = `{ $pod }` está Pending: ele pede o escalonador `{ $scheduler }`, e nenhum com esse nome está em execução.
pending-no-profile = `{ $pod }` está Pending: ele pede o escalonador `{ $scheduler }`, e nenhum com esse nome está em execução. A configuração do escalonador tem { $profiles }.
pending-node-held = `{ $pod }` está Pending: `{ $node }` foi escolhido e fica reservado para ele até que seus volumes estejam prontos.
pending-error = `{ $pod }` está Pending: a tentativa de alocá-lo termina em erro.
pending-error-text = O erro é: { $error }.
pending-preempted = `{ $pod }` está Pending: ele foi indicado para `{ $node }`, onde removeu { $victims } por preempção, e espera o espaço ficar livre.
pending-nominated = `{ $pod }` está Pending: ele foi indicado para `{ $node }` e espera o espaço ficar livre.
pending-no-nodes = `{ $pod }` está Pending: o cluster não tem nós.
pending-not-retried = `{ $pod }` está Pending: `{ $node }` o receberia agora, mas nada levou o escalonador a tentar de novo. Ele faz isso a cada cinco minutos, aproximadamente; a próxima vez é em { $at }.
pending-not-tried = `{ $pod }` está Pending: `{ $node }` o receberia, e o escalonador ainda não tentou.
pending-claims = `{ $pod }` está Pending: nenhum nó pode recebê-lo até que seus claims estejam prontos.
pending-only-node = `{ $pod }` está Pending: o único nó, `{ $node }`, não serve.
pending-own-node = `{ $pod }` está Pending: ele só pode executar em `{ $node }`, que não serve.
pending-none-fits = `{ $pod }` está Pending: nenhum dos { $count } nós serve.
pending-retry = O escalonador tenta de novo assim que uma mudança puder ajudar ou, se não houver nenhuma, em { $at }.
pending-closest = { $more ->
    [0] O que chega mais perto: `{ $node }`. { $reason }
    [1] O que chega mais perto: `{ $node }`. { $reason } Esse nó tem mais um impedimento.
   *[other] O que chega mais perto: `{ $node }`. { $reason } Esse nó tem mais { $more } impedimentos.
}
pending-objections = { $more ->
    [1] { $reason } Esse nó tem mais um impedimento.
   *[other] { $reason } Esse nó tem mais { $more } impedimentos.
}
pending-also = Também em `{ $node }`: { $reason }
pending-one-pod-for-all-terms = O Kubernetes procura um único pod que corresponda a todos os termos obrigatórios. Um pod para cada termo não basta.
pending-spread-counts-tainted = `{ $domain }` tem o menor número de pods e define o limite, embora o taint `{ $taint }` barre o pod lá. Com `nodeTaintsPolicy: Honor`, nós com taint não contam.
pending-spread-counts-unselected = `{ $domain }` tem o menor número de pods e define o limite, embora o pod não selecione nenhum nó de lá. Com `nodeAffinityPolicy: Honor`, esses nós não contam.
pending-spread-emptiest-blocked = `{ $domain }` tem o menor número de pods e define o limite, mas também não pode receber este. Em `{ $node }`: { $reason }
pending-label-nowhere = Nenhum nó tem um label `{ $key }`.
pending-label-values = Os valores de `{ $key }` nos nós são { $values }.
pending-resource-nowhere = Nenhum nó oferece `{ $resource }`. Um plugin de dispositivo ou a própria configuração do nó precisa informá-lo.
pending-outdated = O pod tem um template mais antigo que o do seu StatefulSet `{ $name }`, que espera seus pods ficarem prontos antes de atualizar algum. Exclua o pod, e ele volta com o novo template.
pending-outdated-on-delete = O pod tem um template mais antigo que o do seu StatefulSet `{ $name }`, cuja estratégia é `OnDelete`. Exclua o pod, e ele volta com o novo template.
pending-outdated-partition = O pod tem um template mais antigo que o do seu StatefulSet `{ $name }`, cuja `partition` o mantém nesse template.
placed-long-ago = `{ $pod }` foi alocado no nó `{ $node }` em { $at }. Tanta coisa mudou desde então que as pontuações não estão mais guardadas.
placed-tie = { $points ->
    [1] `{ $pod }` foi alocado no nó `{ $node }` em { $at }. Houve empate com { $others } em 1 ponto, e o Kubernetes desempata ao acaso.
   *[other] `{ $pod }` foi alocado no nó `{ $node }` em { $at }. Houve empate com { $others } em { $points } pontos, e o Kubernetes desempata ao acaso.
}
placed-ahead = { $points ->
    [1] `{ $pod }` foi alocado em { $at } no nó `{ $node }`, 1 ponto à frente de `{ $runner_up }`. { $advantage }
   *[other] `{ $pod }` foi alocado em { $at } no nó `{ $node }`, { $points } pontos à frente de `{ $runner_up }`. { $advantage }
}
placed-nominated = `{ $pod }` foi alocado em { $at } no nó `{ $node }`, para o qual tinha sido indicado.
placed-only-node = `{ $pod }` foi alocado em { $at } no nó `{ $node }`, o único que havia.
placed-first-fit = `{ $pod }` foi alocado em { $at } no nó `{ $node }`, o primeiro que serviu, pois o perfil não pontua nenhum.
placed-only-fit = { $count ->
    [1] `{ $pod }` foi alocado em { $at } no nó `{ $node }`, o único que foi examinado.
   *[other] `{ $pod }` foi alocado em { $at } no nó `{ $node }`, o único dos { $count } nós que serviu.
}
placed-by-binding = `{ $pod }` foi alocado no nó `{ $node }` em { $at } por um Binding, não pelo escalonador.
placed-before-import = `{ $pod }` estava em `{ $node }` quando o cluster foi importado.
placed-by-name = `{ $pod }` define `{ $node }` em `nodeName`, então o escalonador nunca o viu.
placed-by-profile = Os nós para ele são avaliados pelo perfil `{ $profile }`.
placed-preempted = Para abrir espaço, ele removeu { $victims } por preempção.
placed-past-cordon = { $keyless ->
    [yes] `{ $node }` estava em cordon, mas o pod tem uma toleration sem chave, que também corresponde a um cordon. Por isso, ele pode voltar para um nó que passou por drain. Indique a chave de que ele precisa.
   *[no] `{ $node }` estava em cordon, mas o pod tolera um cordon.
}
placed-replaces = Ele substitui `{ $pod }`.
placed-replaces-namesake = Ele substitui um `{ $pod }` anterior.
placed-node-missing = O nó `{ $node }` não existe. A menos que ele apareça, o coletor de lixo de pods remove o pod em até 80 s.
placed-rule-ignored = Ele não poderia ser alocado lá agora. { $reason } Ele fica, porque essa regra é ignorada durante a execução.
placed-not-rebalanced = Se fosse alocado agora, ele iria para `{ $node }`. { $advantage } Ele fica, porque o Kubernetes nunca rebalanceia pods em execução.
placed-preference-unmet = `{ $node }` não atende a nada da sua node affinity preferencial, que apenas soma pontos. O Kubernetes nunca rebalanceia pods em execução, então ele fica mesmo que apareça um nó melhor.
placed-despite-soft-taint = Ele não tolera `{ $taint }` em `{ $node }`, mas isso apenas reduz uma pontuação. O Kubernetes nunca rebalanceia pods em execução, então ele fica.
preemption-budget-overridden = { $allowed ->
    [0] O orçamento `{ $budget }` não permitia nenhuma disrupção, mas a preempção tirou { $taken } dos seus pods. A preempção só respeita orçamentos quando pode.
    [1] O orçamento `{ $budget }` permitia 1 disrupção, mas a preempção tirou { $taken } dos seus pods. A preempção só respeita orçamentos quando pode.
   *[other] O orçamento `{ $budget }` permitia { $allowed } disrupções, mas a preempção tirou { $taken } dos seus pods. A preempção só respeita orçamentos quando pode.
}
preemption-budget-respected = { $allowed ->
    [1] O orçamento `{ $budget }` permitia 1 disrupção, e a preempção o respeitou, tirando { $taken } dos seus pods.
   *[other] O orçamento `{ $budget }` permitia { $allowed } disrupções, e a preempção o respeitou, tirando { $taken } dos seus pods.
}
preemption-budget-spared = { $allowed ->
    [0] O orçamento `{ $budget }` não permitia nenhuma disrupção, e a preempção não tirou nenhum dos seus pods.
    [1] O orçamento `{ $budget }` permitia 1 disrupção, e a preempção não tirou nenhum dos seus pods.
   *[other] O orçamento `{ $budget }` permitia { $allowed } disrupções, e a preempção não tirou nenhum dos seus pods.
}
preemption-cannot-help = A preempção não ajuda em `{ $node }`, porque remover pods não eliminaria todos os impedimentos.
preemption-no-lower-priority = A preempção não ajuda em `{ $node }`, porque nenhum pod de lá tem prioridade menor que a deste, { $priority }.
preemption-policy-never = Ele tem prioridade maior que pods de lá, mas sua `preemptionPolicy` é `Never`.
preemption-disabled = Ele tem prioridade maior que pods de lá, mas seu perfil de escalonador não tem `DefaultPreemption`.
preemption-not-enough = A preempção não ajuda em `{ $node }`. O pod não caberia nem sem os pods de prioridade menor que a dele, { $priority }.
privacy-at-line = linha { $line }: { $problem }
privacy-line = linha { $line }
privacy-secret-value = o valor de um Secret
privacy-unreadable-dump = { $place } parece ser um dump, e não pode ser reduzido por este motivo: { $problem }
privacy-suspect = valores que podem ser privados
privacy-value-in-place = { $value } em { $place }
privacy-secret = Secret `{ $name }`
privacy-private-key = uma chave privada
privacy-variable = valor de ambiente `{ $name }`
privacy-secret-entry = entrada de Secret `{ $key }`
privacy-registry-password = a senha de um registry
privacy-unnamed-variable = um valor de ambiente
pvc-bound = `{ $subject }` está vinculado ao volume `{ $volume }`.
pvc-waits-for-pod = `{ $subject }` fica Pending até que um pod que o usa receba um nó, porque sua classe `{ $class }` tem `WaitForFirstConsumer`.
pvc-unused-is-normal = Nenhum pod o usa ainda, então isso é normal.
pvc-pod-waits = O pod `{ $pod }` o usa, e está `{ $status }`.
pvc-deleted-in-use = { $count ->
    [1] `{ $subject }` foi excluído, e fica em `Terminating` até que o pod { $pods } deixe de existir.
   *[other] `{ $subject }` foi excluído, e fica em `Terminating` até que os pods { $pods } deixem de existir.
}
pvc-used-by = { $count ->
    [1] O pod { $pods } o usa.
   *[other] Os pods { $pods } o usam.
}
pvc-volume-released = O volume `{ $volume }` ainda aponta para seu antigo claim `{ $claim }`. Ele só volta a ser usado quando seu `claimRef` for removido.
pvc-volume-reserved = O volume `{ $volume }` está reservado para o claim `{ $claim }`.
pvc-volume-differs = O volume `{ $volume }` tem `{ $has }`, e o claim precisa de `{ $wanted }`.
pvc-volume-small = O volume `{ $volume }` tem { $size }, e o claim precisa de { $wanted }.
pvc-volume-modes = O volume `{ $volume }` oferece { $has }, e o claim precisa de { $wanted }.
pvc-volume-labels = Os labels do volume `{ $volume }` não correspondem ao selector `{ $selector }` do claim.
question-share = Compartilhar isto
question-hint = Criar um link curto que contém só o que esta resposta exige
question-title = Compartilhar só esta pergunta
question-working = Removendo o que a resposta não exige.
question-so-far = Até agora: { $size }.
question-nodes = { $count ->
    [1] { $count } nó
   *[other] { $count } nós
}
question-workloads = { $count ->
    [1] { $count } workload
   *[other] { $count } workloads
}
question-shrunk = O link contém { $after }, de { $before }. O script foi executado e dá a mesma resposta:
question-all-kept = O link contém o cluster inteiro: { $before }. O script foi executado e dá a mesma resposta:
question-cut-short = A busca parou no limite de trabalho, então o script pode conter mais do que a resposta exige.
question-neutral-names = Usar nomes neutros
question-own-names = Qualquer pessoa com o link pode ler os nomes, labels e imagens deste script.
question-neutral-hint = Nomes, labels, taints e imagens são substituídos. As chaves conhecidas e as quantidades permanecem.
question-no-neutral-names = Nenhuma execução com nomes neutros deu a mesma resposta, então esse link não existe.
question-script = O script contido no link
question-length = { $length } caracteres
question-too-long = O link tem { $length } caracteres. Ferramentas de chat podem cortar um link com mais de { $limit }, então envie o script como arquivo.
question-copied = O link foi copiado.
question-not-copied = O navegador não permitiu copiar. Selecione o link e copie-o.
question-cannot-shrink = Não foi encontrado um cenário menor que dê a mesma resposta. Compartilhe o cenário inteiro.
question-no-subject = Não existe `{ $subject }` neste momento.
question-no-row = A simulação de falhas não tem uma linha para `{ $subject }` na falha `{ $fault }`.
refused-answer = O servidor de API diz: { $answer }
refused-over-quota = A ResourceQuota `{ $quota }` permite { $hard } de `{ $resource }`. O namespace usa { $used }, e isto precisa de mais { $wanted }.
refused-unstated = A ResourceQuota `{ $quota }` obriga todo contêiner a definir { $resources }. Defina isso no template, ou adicione um LimitRange com valores padrão.
refused-no-class = O template indica a { $kind } `{ $class }`, que não existe. Crie-a, ou corrija o nome.
refused-limit-range = Os recursos do pod estão fora do que um LimitRange permite. O namespace tem { $ranges }.
refused-default-limit = Um contêiner requisita mais que o limite padrão que um LimitRange lhe dá. Defina um limite próprio para ele, ou altere { $ranges }.
refused-retry = O evento `FailedCreate` está em `{ $owner }`. Seu controlador tenta de novo em { $time }.
refused-no-longer = A causa não existe mais, mas o controlador espera mais tempo após cada recusa. Ele tenta de novo em { $time }.
remedy-old-first = Parar uma réplica antiga antes de iniciar a substituta, com `maxUnavailable: { $count }` e `maxSurge: 0`
remedy-recreate = Parar todas as réplicas antigas primeiro, com a estratégia `Recreate`
remedy-undo = Voltar ao template anterior
remedy-undo-and-delete = Voltar ao template anterior e excluir `{ $pod }`
remedy-resume = Retomar o rollout
remedy-rolling-update = Usar a estratégia de atualização `RollingUpdate`
remedy-no-partition = Atualizar todos os pods, com `partition: 0`
remedy-delete-pod = Excluir `{ $pod }`, para que seja recriado a partir do template atual
remedy-unsuspend = Definir `suspend: false`
remedy-parallelism = Definir `parallelism: 1`
remedy-out-of-service = Se `{ $node }` estiver realmente desligado, marcá-lo como fora de serviço
remedy-uncordon = Fazer uncordon de `{ $node }`
remedy-tolerate = Tolerar `{ $taint }`
remedy-request-less = Requisitar apenas { $amount }, se isso for suficiente
remedy-drop-field = Remover `{ $field }` do template
remedy-drop-node-name = Remover `nodeName` e deixar o escalonador escolher
remedy-copy-class = Copiar o selector e as tolerations da RuntimeClass `{ $class }` para o template
remedy-raise-quota = Aumentar a ResourceQuota `{ $quota }` para { $limits }
remedy-allow-one = Fazer o orçamento `{ $budget }` permitir um despejo, com `maxUnavailable: 1`
remedy-scale = Executar { $replicas } réplicas de `{ $workload }`, para que o orçamento tenha uma de sobra
remedy-evict-unready = Fazer o orçamento `{ $budget }` liberar pods que não estão prontos
remedy-delete-budget = Excluir o orçamento `{ $budget }`
remedy-drop-finalizers = Se não houver mais nada a limpar, remover os finalizers de `{ $pod }`
rollout-stalled = O rollout de `{ $subject }` está travado, e atualizou { $updated } de { $wanted }. { $pods }
rollout-underway = `{ $subject }` está em rollout, e atualizou { $updated } de { $wanted }.
rollout-paused = O rollout de `{ $subject }` está pausado, e atualizou { $updated } de { $wanted }.
rollout-paused-effect = Enquanto um Deployment está pausado, uma mudança no template não substitui nenhum pod.
rollout-min-ready = Cada novo pod precisa ficar pronto por { $seconds } s antes de contar, por causa de `minReadySeconds`.
rollout-recreate-waits = Com a estratégia `Recreate`, nenhum pod novo é criado até que todos os antigos deixem de existir.
rollout-old-replica-holds = O novo pod precisa de { $amount }. Ele caberia em `{ $node }`, mas a réplica antiga `{ $holder }` ocupa lá o que ele precisa.
rollout-old-replica-blocks = Só as réplicas antigas impedem o novo pod de ir para `{ $node }`. { $reason }
rollout-rounds-to-zero = Nenhuma réplica antiga é parada até que uma nova esteja pronta, porque `maxUnavailable` é { $percent } de { $replicas }, o que é arredondado para baixo, para 0.
rollout-none-unavailable = Nenhuma réplica antiga é parada até que uma nova esteja pronta, porque `maxUnavailable` é 0.
rollout-unavailable-used = { $count ->
    [1] Nenhuma outra réplica antiga é parada até que uma nova esteja pronta, porque `maxUnavailable` só permite 1 réplica fora do ar.
   *[other] Nenhuma outra réplica antiga é parada até que uma nova esteja pronta, porque `maxUnavailable` só permite { $count } réplicas fora do ar.
}
rollout-deadline-ahead = Em { $time }, o Deployment informará `ProgressDeadlineExceeded`. O Kubernetes não faz rollback sozinho.
rollout-deadline-passed = Em { $time }, ele informou `ProgressDeadlineExceeded`, após { $seconds } s sem progresso. O Kubernetes continua tentando, e não faz rollback sozinho.
rollout-old-replica-set = Ele tem um template anterior do seu Deployment, que é quem define seu tamanho.
rollout-on-delete = Com a estratégia de atualização `OnDelete`, um pod só recebe o novo template quando você o exclui.
score-negative-weight = Isso ocorre principalmente porque `{ $plugin }` tem peso negativo e deu uma nota menor a esse nó.
score-taints = Isso ocorre principalmente porque o pod não tolera { $taints } em `{ $node }`.
score-node-affinity = Isso ocorre principalmente porque esse nó atende melhor à node affinity preferencial do pod.
score-added-affinity = Isso ocorre principalmente porque esse nó atende melhor às preferências da `addedAffinity` do perfil.
score-both-affinities = Isso ocorre principalmente porque esse nó atende melhor à node affinity preferencial do pod e à `addedAffinity` do perfil, somadas.
score-pod-affinity = Isso ocorre principalmente porque a pod affinity e a anti-affinity favorecem os pods de lá.
score-default-spread = Isso ocorre principalmente porque `{ $node }` ou sua zona tinha mais das outras réplicas.
score-profile-spread = Isso ocorre principalmente porque assim as réplicas ficam mais bem distribuídas, segundo as `defaultConstraints` do perfil.
score-spread = Isso ocorre principalmente porque assim os pods correspondentes ficam mais bem distribuídos.
score-image = Isso ocorre principalmente porque esse nó já tinha a imagem do pod.
score-storage = Isso ocorre principalmente porque o armazenamento de lá era mais adequado ao tamanho dos claims do pod.
score-improves-balance = Isso ocorre principalmente porque as requisições do pod são melhores para o equilíbrio de { $resources } nesse nó.
score-balanced = Isso ocorre principalmente porque o uso de { $resources } nesse nó ficaria mais equilibrado.
score-least-allocated = { $weighted ->
    [yes] Isso ocorre principalmente porque esse nó tinha uma fração livre maior de { $resources }, segundo os pesos do perfil.
   *[no] Isso ocorre principalmente porque esse nó tinha uma fração livre maior de { $resources }.
}
score-most-allocated = { $weighted ->
    [yes] Isso ocorre principalmente porque esse nó tinha uma fração maior de { $resources } em uso, segundo os pesos do perfil, o que `MostAllocated` favorece.
   *[no] Isso ocorre principalmente porque esse nó tinha uma fração maior de { $resources } em uso, o que `MostAllocated` favorece.
}
score-capacity-ratio = Isso ocorre principalmente porque o uso de { $resources } nesse nó pontuaria mais na curva `RequestedToCapacityRatio` do perfil.
share-copied = { $changes_outcome ->
    [yes] Link copiado. Ele abre este cenário pausado em { $clock }.
   *[no] Link copiado. Ele abre este cenário pausado em { $clock }, com os mesmos nomes de pods.
}
share-not-copied = { $changes_outcome ->
    [yes] Selecione este link e copie-o. Ele abre este cenário pausado em { $clock }.
   *[no] Selecione este link e copie-o. Ele abre este cenário pausado em { $clock }, com os mesmos nomes de pods.
}
share-opens = { $changes_outcome ->
    [yes] Este link abre este cenário pausado em { $clock }.
   *[no] Este link abre este cenário pausado em { $clock }, com os mesmos nomes de pods.
}
share-nothing-uploaded = O cenário inteiro está no link. Nada é enviado a um servidor.
share-without-drafts = As edições que você não aplicou não fazem parte dele.
share-dump-whole = O dump em { $places } é compartilhado inteiro, com seus Secrets e valores de ambiente.
share-dump-cut = O dump em { $places } é reduzido ao necessário para a alocação: sem Secrets, valores de ambiente ou linhas de comando.
share-values-left-out = Estes valores são omitidos: { $values }.
share-values-readable = Qualquer pessoa que receber isto pode ler { $values }.
share-other-outcome = Sem o que foi omitido, o resultado difere do que você vê: os pods têm outros nomes, nós ou estados, ou um comando falha. Abra o link antes de enviá-lo.
share-link = Link
share-copy-link = Copiar link
share-download-script = Baixar o script
share-download-whole-script = Baixar o script inteiro
share-keep-dump-whole = Manter o dump inteiro
share-leave-these-values-out = Omitir estes valores
starter-empty = Arquivo vazio
starter-pod = Pod
starter-deployment = Deployment
starter-toleration = Toleration com limite de tempo
starter-node-affinity = Node affinity
starter-anti-affinity = Pod anti-affinity
starter-spread = Distribuição por topologia
starter-daemon-set = DaemonSet
starter-job = Job
starter-budget = Orçamento de disrupção
starter-priority = Prioridade e preempção
starter-bin-packing = Escalonador: bin packing
starter-second-scheduler = Escalonador: um segundo
starter-blank-title = Meu cenário
starter-tour-title = Com os segundos contados
starter-link-title = Cenário compartilhado
starter-import-title = Importação de { $file }
statefulset-held-back = { $count ->
    [1] `{ $subject }` não atualiza 1 pod, que mantém um template anterior: { $pods }.
   *[other] `{ $subject }` não atualiza { $count } pods, que mantêm um template anterior: { $pods }.
}
statefulset-partition = Sua `partition` é { $partition }, e os pods de número menor ficam como estão.
statefulset-keeps-old-pod = { $on_delete ->
    [yes] `{ $pod }` ainda tem um template anterior. Com a estratégia de atualização `OnDelete`, ele o mantém até que você exclua o pod.
   *[no] `{ $pod }` ainda tem um template anterior. O StatefulSet espera que ele fique pronto antes de atualizar qualquer pod, então você precisa excluir esse pod.
}
statefulset-one-of-a-name = Um StatefulSet nunca executa dois pods com o mesmo nome, então `{ $pod }` só é substituído quando deixar de existir.
statefulset-update-waits = { $count ->
    [1] A atualização espera `{ $pod }` ficar pronto, então 1 pod mantém o template anterior.
   *[other] A atualização espera `{ $pod }` ficar pronto, então { $count } pods mantêm o template anterior.
}
statefulset-in-order = { $count ->
    [1] Mais 1 pod só será criado quando `{ $pod }` estiver pronto, porque `podManagementPolicy` é `OrderedReady`.
   *[other] Mais { $count } pods só serão criados quando `{ $pod }` estiver pronto, porque `podManagementPolicy` é `OrderedReady`.
}
statefulset-scale-down-waits = A redução de réplicas também espera por `{ $pod }`, porque `podManagementPolicy` é `OrderedReady`.

storage-place-node = nó { $values }
storage-place-zone = zona { $values }
storage-place-region = região { $values }
storage-place-labelled = nós com `{ $rule }`
storage-place-none = nenhum nó
storage-place-or = { $first } ou { $second }
storage-tie = O claim `{ $claim }` prende o pod ao local do seu volume `{ $volume }`: { $place }.
storage-node-no-label = O nó não tem o label `{ $key }`.
storage-node-name = Este é `{ $value }`.
storage-node-zone = O nó está na zona `{ $value }`.
storage-node-region = O nó está na região `{ $value }`.
storage-node-label = O nó tem `{ $key }={ $value }`.
storage-volume-too-small = `{ $volume }` tem apenas { $size }.
storage-volume-differs = `{ $volume }` tem outro `{ $field }`.
storage-volume-lacks-mode = `{ $volume }` não tem um dos modos de acesso do claim.
storage-volume-not-selected = `{ $volume }` não corresponde ao selector do claim.
storage-volume-not-available = `{ $volume }` não está disponível.
storage-volume-spoken-for = `{ $volume }` serviria, mas outro claim do pod fica com ele, ou outro volume está reservado para este claim.
storage-claim-not-made = O claim `{ $claim }` ainda não foi criado para o pod.
storage-claim-missing = O claim `{ $claim }` não existe.
storage-claim-terminating = O claim `{ $claim }` está sendo excluído, então nenhum pod novo pode usá-lo.
storage-claim-foreign = O claim `{ $claim }` não foi criado para este pod, então o volume efêmero do pod não pode usá-lo.
storage-claim-lost = O claim `{ $claim }` perdeu seu volume `{ $volume }`.
storage-unbound-volume-missing = O claim `{ $claim }` não está vinculado: ele indica o volume `{ $volume }`, que não existe.
storage-unbound-volume-taken = O claim `{ $claim }` não está vinculado: ele indica o volume `{ $volume }`, que pertence a outro claim.
storage-unbound-volume-unsuitable = O claim `{ $claim }` não está vinculado: ele indica o volume `{ $volume }`, que não oferece o que ele pede.
storage-unbound-no-default-class = O claim `{ $claim }` não está vinculado: ele não indica uma classe, então espera por uma StorageClass padrão, ou por um volume livre adequado de pelo menos { $size }.
storage-unbound-classless = O claim `{ $claim }` não está vinculado: ele pede um volume sem classe, então espera por um volume livre adequado de pelo menos { $size }.
storage-unbound-class-missing = O claim `{ $claim }` não está vinculado: ele espera pela StorageClass `{ $class }`, que não existe, ou por um volume livre adequado de pelo menos { $size }.
storage-unbound-provisioning = O claim `{ $claim }` não está vinculado: ele espera que `{ $provisioner }` crie um volume da classe `{ $class }`.
storage-unbound-class-makes-none = O claim `{ $claim }` não está vinculado: a classe `{ $class }` não cria um volume para ele, então ele espera por um volume livre adequado de pelo menos { $size }.
switch-other-places = `{ $workload }`: { $new }, em vez de { $old }.
switch-other-course = `{ $workload }` termina igual, mas difere no caminho, pela primeira vez em { $clock }.
switch-same = Nada saiu diferente até { $clock }: os mesmos pods em cada nó e a mesma saída.
switch-differences = Isto saiu diferente até { $clock }:
switch-more-workloads = { $count ->
    [1] Mais { $count } workload.
   *[other] Mais { $count } workloads.
}
switch-more-commands = { $count ->
    [1] Mais { $count } comando.
   *[other] Mais { $count } comandos.
}
switch-unchecked-release = { $release } (ainda não conferido com um cluster real)
switch-gate = { $is_on ->
    [yes] com `{ $gate }` ativado
   *[no] com `{ $gate }` desativado
}
switch-replayed = Reexecutado no Kubernetes { $release }.
switch-replayed-with-gates = Reexecutado no Kubernetes { $release }, { $gates }.
switch-replayed-instead = Reexecutado no Kubernetes { $release } em vez do { $old }.
switch-replayed-instead-with-gates = Reexecutado no Kubernetes { $release } em vez do { $old }, { $gates }.
switch-bullet = • { $item }
switch-pods-on-node = { $count ->
    [1] { $count } pod em `{ $node }`
   *[other] { $count } pods em `{ $node }`
}
switch-pods-with-status-on-node = { $count ->
    [1] { $count } pod { $status } em `{ $node }`
   *[other] { $count } pods { $status } em `{ $node }`
}
switch-pods-with-status = { $count ->
    [1] { $count } pod { $status }
   *[other] { $count } pods { $status }
}
switch-no-pods = nenhum
switch-succeeds-not-fails = `{ $command }` tem sucesso, em vez de falhar.
switch-succeeds-not-waits = `{ $command }` tem sucesso, em vez de esperar.
switch-fails-not-succeeds = `{ $command }` falha, em vez de ter sucesso.
switch-fails-not-waits = `{ $command }` falha, em vez de esperar.
switch-waits-not-succeeds = `{ $command }` ainda está esperando, em vez de ter sucesso.
switch-waits-not-fails = `{ $command }` ainda está esperando, em vez de falhar.
switch-succeeds-not-unstarted = `{ $command }` tem sucesso, em vez de não ter começado.
switch-fails-not-unstarted = `{ $command }` falha, em vez de não ter começado.
switch-waits-not-unstarted = `{ $command }` ainda está esperando, em vez de não ter começado.
switch-unstarted-not-succeeds = `{ $command }` não começou, em vez de ter sucesso.
switch-unstarted-not-fails = `{ $command }` não começou, em vez de falhar.
switch-unstarted-not-waits = `{ $command }` não começou, em vez de esperar.
switch-other-output = `{ $command }` imprime outra coisa.
switch-other-end = `{ $command }` termina em { $new }, em vez de { $old }.
switch-unchecked-note = ainda não conferido com um cluster real
switch-label = Kubernetes { $release }
switch-label-with-gates = { $count ->
    [1] Kubernetes { $release }, { $count } gate definido
   *[other] Kubernetes { $release }, { $count } gates definidos
}
switch-bad-option = Não é possível usar a opção `kubernetes`: { $problem }
switch-already = O cenário já está no Kubernetes { $release }.
taint-cloud-provider = O cloud controller manager deve remover este taint depois de configurar o nó, então verifique se ele está em execução. Uma toleration é a correção errada.
taint-cluster-api = O Cluster API deve remover este taint depois de dar ao nó seus labels, então verifique os controladores dele. Uma toleration é a correção errada.
taint-cilium = O Cilium deve remover este taint quando seu agente estiver pronto no nó, então verifique esse agente e o operador do Cilium. Uma toleration é a correção errada.
taint-istio = O Istio deve remover este taint quando seu agente CNI estiver pronto no nó, então verifique esse agente. Uma toleration é a correção errada.
taint-csi-driver = O driver CSI deve remover este taint quando estiver pronto no nó, então verifique o pod do driver lá. Uma toleration é a correção errada.
taint-karpenter-starts = O Karpenter deve remover este taint depois de registrar o nó, então verifique se ele está em execução. Uma toleration é a correção errada.
taint-start-up = O componente que configura um novo nó deve remover este taint ao terminar, então verifique esse componente. Uma toleration é a correção errada.
taint-network = O controlador de nós remove este taint depois que o plugin de rede ou o provedor de nuvem configura a rede do nó. Uma toleration é a correção errada.
taint-pressure = O controlador de nós remove este taint quando o kubelet deixa de informar a pressão, o que por padrão leva pelo menos cinco minutos. Uma toleration é a correção errada.
taint-cordon = Isso foi feito por `kubectl cordon` ou por um drain, e `kubectl uncordon` desfaz. Uma toleration é a correção errada.
taint-not-ready = O controlador de nós remove este taint quando o nó fica Ready, então verifique o kubelet e o plugin de rede do nó. Uma toleration é a correção errada.
taint-unreachable = O nó parou de se comunicar. O controlador de nós remove este taint quando ele volta a se comunicar. Uma toleration é a correção errada.
taint-out-of-service = Alguém declarou o nó morto com este taint, e precisa removê-lo manualmente quando o nó se recuperar. Uma toleration é a correção errada.
taint-shut-down = A máquina está desligada. O cloud controller manager remove este taint quando o nó volta a ficar Ready. Uma toleration é a correção errada.
taint-karpenter-removes = O Karpenter está prestes a remover este nó, e só tira o taint se desistir disso. Uma toleration é a correção errada.
taint-autoscaler-removes = O cluster autoscaler está prestes a remover este nó, e só tira o taint se desistir disso. Uma toleration é a correção errada.
taint-reclaimed = O provedor de nuvem está prestes a parar esta máquina ou tomá-la de volta. Uma toleration é a correção errada.
taint-control-plane = Este taint reserva o nó para o control plane, e nada o remove. O lugar dos pods comuns é nos nós de trabalho.
taint-add-ons = Este taint reserva o nó para os complementos do próprio cluster, e nada o remove. O lugar dos pods comuns é em outros nós.
taint-gpu = Este taint reserva o nó para pods que usam suas GPUs, e nada o remove. Um pod desses precisa de uma toleration.
terminal-terminal = Terminal
terminal-seed = semente { $seed }
terminal-exit-code = código { $code }
terminal-script = Script
terminal-commands = Comandos
terminal-download-script = Baixar o script
terminal-run-this-script = Executar este script
terminal-replace-scenario = Substituir o cenário
terminal-discard-changes = Descartar alterações
terminal-show-earlier-commands = Mostrar comandos anteriores
terminal-output = Saída
terminal-command = Comando
terminal-rest-cut = … (o resto não é exibido: restrinja a consulta, ou use um pipe para grep ou tail)
terminal-earlier-cut = … (a saída anterior não é exibida)
timeline-tainted = taint em { $node }
timeline-memory-eviction = despejo por pressão de memória
timeline-disk-eviction = despejo por pressão de disco
timeline-eviction = despejo
timeline-preemption = preempção
timeline-eviction-due = despejo previsto
timeline-workload-in-namespace = { $workload } em { $namespace }
timeline-stage-on-node = { $state } em { $node }, de { $from } a { $to }
timeline-open-stage-on-node = { $state } em { $node }, desde { $from }
timeline-stage = { $state }, de { $from } a { $to }
timeline-open-stage = { $state }, desde { $from }
timeline-evicted-for-memory = { $stage }: despejado pelo kubelet, por pressão de memória
timeline-evicted-for-disk = { $stage }: despejado pelo kubelet, por pressão de disco
timeline-evicted-for-taint = { $stage }: despejado por um taint NoExecute
timeline-evicted-by-api = { $stage }: despejado pela API de despejo
timeline-pending = Pending
timeline-starting = Iniciando
timeline-running = Running
timeline-not-ready = Não pronto
timeline-terminating = Terminating
timeline-completed = Completed
timeline-failed = Failed
timeline-write = gravar { $file }
timeline-untaint = tirar taint de { $node }
timeline-ready = Ready
timeline-succeeded = Succeeded
timeline-ready-count = prontos: { $count }
timeline-mark = { $clock } { $label }
timeline-no-pods-to-show = Nenhum pod para mostrar.
timeline-pod-lanes = Faixas dos pods
timeline-legend = Legenda
tour-offer = Aplique um taint NoExecute em `worker-1` e veja o pod `api` dele contar 30 segundos até o despejo.
tour-watching = O pod `api` tolera este taint por 30 segundos. Depois é despejado e substituído em outro lugar.
tour-watched = Agora arraste a linha do tempo para trás, altere `tolerationSeconds` e reexecute, ou clique em `trainer` para ver por que está Pending.
waiting-budget = Esperando para despejar { $pod }: o orçamento de disrupção { $budget } precisa de { $needed } em estado saudável e tem { $healthy }. O drain tenta de novo a cada 5 s.
waiting-eviction = Esperando para despejar { $pod }: o drain tenta de novo a cada 5 s.
waiting-watch = Observando { $resource } até ser interrompido.
waiting-pending-pod = O pod { $pod } está Pending.
waiting-paused = O Deployment está pausado.
waiting-gone-lost-node = Esperando { $object } deixar de existir, mas seu nó { $node } não está pronto.
waiting-gone = Esperando { $object } deixar de existir.
waiting-created = Esperando { $object } ser criado.
waiting-condition = Esperando { $object } ter a condição { $kind }={ $status }.
waiting-field = Esperando { $object } ter { $field }.
waiting-replicas = Esperando { $object } ter suas réplicas.
waiting-background = Esperando os comandos em segundo plano terminarem.
whatif-tab = E se
whatif-run = Testar as falhas
whatif-run-again = Executar de novo
whatif-resume = Continuar
whatif-settling = Esperando uma cópia do cluster se estabilizar…
whatif-progress = Falhas testadas: { $tried } de { $count }
whatif-cancelled = { $tried ->
    [1] Parou após { $tried } falha. As outras podem ser piores.
   *[other] Parou após { $tried } falhas. As outras podem ser piores.
}
whatif-finished = { $count ->
    [1] { $count } falha testada em uma cópia do cluster em { $clock }.
   *[other] { $count } falhas testadas em uma cópia do cluster em { $clock }.
}
whatif-no-nodes = O cluster não tem nós em execução, então não há falha a testar.
whatif-none-touched = Nenhuma falha afeta nenhum workload.
whatif-lost = O motor foi reiniciado, então as falhas precisam ser testadas de novo.
whatif-scenario-changed = Estes resultados estão desatualizados: o cenário mudou.
whatif-moment-changed = Estes resultados estão desatualizados: são de outro momento, { $clock }.
whatif-of-other-work = Estes resultados são do seu próprio cenário, não desta cópia.
whatif-label = Nós que são perdidos juntos
whatif-by-zone = Perder por zona
whatif-by-label = Perder por { $label }
whatif-search = Buscar um workload
whatif-grid = Falhas por workloads
whatif-fault = Falha
whatif-hint = Clique em um resultado para vê-lo acontecer, ou no ? dele para ver a causa e uma correção.
whatif-lose-node = Perder o nó `{ $node }`
whatif-lose-any-node = Perder qualquer um de { $count } nós
whatif-lose-zone = Perder a zona `{ $zone }`
whatif-lose-any-zone = Perder qualquer uma de { $count } zonas
whatif-lose-group = Perder os nós com `{ $label }={ $value }`
whatif-lose-any-group = Perder qualquer um de { $count } grupos por `{ $label }`
whatif-drain-node = Drain do nó `{ $node }`
whatif-drain-any-node = Drain de qualquer um de { $count } nós
whatif-upgrade = Atualizar todos os nós, um por vez
whatif-degraded = Degradado
whatif-degraded-hint = Algumas réplicas ficam, e todas voltam.
whatif-outage = Queda
whatif-outage-hint = Nenhuma réplica fica pronta por um tempo, e todas voltam.
whatif-blocks = Bloqueia
whatif-blocks-hint = Ele segura o drain.
whatif-stuck = Travado
whatif-stuck-hint = Nem todas as réplicas voltam.
whatif-down-for = fora do ar por { $time }
whatif-lowest-ready = { $lowest } de { $before } prontas
whatif-cell = { $verdict }, { $figure }: { $workload }. { $fault }
whatif-explain = Causa e correção
whatif-explain-cell = Causa e correção: { $workload }. { $fault }
whatif-detail = { $fault }: `{ $workload }`
whatif-no-fix = Não foi encontrada nenhuma correção que funcione ao repetir a falha.
whatif-fixed-untouched = No teste com esta mudança, o workload não perde nenhum pod.
whatif-fixed-degraded = No teste com esta mudança, algumas réplicas ficam, e todas voltam.
whatif-fixed-outage = No teste com esta mudança, o workload ainda fica fora do ar por um tempo, mas todas as réplicas voltam.
whatif-make-fix = Fazer esta mudança
whatif-work-title = E se: { $fault }
whatif-is-open = { $fault }: isto é uma cópia. Seu próprio cenário não mudou.
whatif-return = Voltar para E se
workload-well = { $count ->
    [1] `{ $subject }` tem sua única réplica pronta.
   *[other] `{ $subject }` tem todas as { $count } réplicas prontas.
}
workload-short = { $wanted ->
    [1] `{ $subject }` tem { $ready } de 1 réplica pronta. { $pods }
   *[other] `{ $subject }` tem { $ready } de { $wanted } réplicas prontas. { $pods }
}
workload-filling = `{ $subject }` tem { $ready } de { $wanted } réplicas prontas, e seu controlador está criando o restante.
workload-scaled-to-zero = `{ $subject }` está escalado para 0 réplicas, então não cria pods.
workload-deleted = `{ $subject }` está sendo excluído, e fica até que seus finalizers sejam removidos: { $finalizers }.
workload-custom-without-pods = `{ $subject }` é um recurso personalizado que não tem pods próprios.
workload-pods-in-status = { $count ->
    [1] O pod `{ $pod }` está `{ $status }`.
   *[other] { $count } pods não estão em execução, como `{ $pod }`, que está `{ $status }`.
}
workload-pods-unready = { $count ->
    [1] O pod `{ $pod }` está em execução, mas não está pronto.
   *[other] { $count } pods estão em execução, mas não estão prontos, como `{ $pod }`.
}
workload-pods-starting = { $count ->
    [1] O pod `{ $pod }` está iniciando.
   *[other] { $count } pods estão iniciando, como `{ $pod }`.
}
workload-pods-lingering = { $count ->
    [1] O pod `{ $pod }` está travado em `Terminating`.
   *[other] { $count } pods estão travados em `Terminating`, como `{ $pod }`.
}
workload-pods-stranded = { $count ->
    [1] O pod `{ $pod }` está em um nó perdido, então não atende ninguém.
   *[other] { $count } pods estão em um nó perdido, então não atendem ninguém. Um deles é `{ $pod }`.
}
workload-pods-doomed = { $count ->
    [1] O pod `{ $pod }` está prestes a ser despejado.
   *[other] { $count } pods estão prestes a ser despejados, como `{ $pod }`.
}
workload-pods-refused = { $count ->
    [1] 1 pod não existe, porque o servidor de API se recusa a criá-lo.
   *[other] { $count } pods não existem, porque o servidor de API se recusa a criá-los.
}
workload-pods-churn = Seus pods são expulsos e recriados, em loop.
workload-objection-of = Ele não cabe em `{ $node }`. { $reason }
workload-scheduler-says = O escalonador diz: { $answer }
workload-pod-collected = O coletor de lixo de pods remove `{ $pod }` em até 80 s, e então ele pode ser substituído.
workload-pod-never-evicted = `{ $pod }` tolera um nó inacessível sem limite de tempo, então nunca é despejado nem substituído.
workload-pod-evicted-later = `{ $pod }` será despejado, mas não antes de { $time }: o nó recebe o taint a partir de { $tainted }, e o pod o tolera por { $seconds } s.
workload-pod-eviction-due = `{ $pod }` será despejado em { $time }.
workload-pod-awaits-taint = A contagem regressiva para despejar `{ $pod }` só começa quando o nó recebe o taint `NoExecute`.
workload-failed-pods-remain = { $count ->
    [1] 1 pod com falha ainda está listado. Ele não ocupa recursos e fica até ser excluído.
   *[other] { $count } pods com falha ainda estão listados. Eles não ocupam recursos e ficam até serem excluídos.
}
workload-loop-timed = { $count ->
    [1] Seus pods toleram `{ $taint }` em `{ $node }` por apenas { $seconds } s, e 1 já foi despejado.
   *[other] Seus pods toleram `{ $taint }` em `{ $node }` por apenas { $seconds } s, e { $count } já foram despejados.
}
workload-loop-untolerated = { $count ->
    [1] Seus pods não toleram `{ $taint }` em `{ $node }`, e 1 foi despejado ao chegar.
   *[other] Seus pods não toleram `{ $taint }` em `{ $node }`, e { $count } foram despejados ao chegar.
}
workload-loop-returns = O escalonador não lê `tolerationSeconds`, então pode mandar cada substituto de volta para esse nó.
workload-loop-node-name = O template define `nodeName`, então cada substituto pula o escalonador e volta para `{ $node }`.
workload-loop-refused = Até agora, o kubelet fez falhar { $count } dos seus pods.
workload-on-one-node = { $count ->
    [1] Seu único pod está em `{ $node }`.
   *[other] Todos os { $count } pods estão em `{ $node }`.
}
workload-on-nodes = Seus pods estão em { $count } nós: { $nodes }.
workload-in-zones = Por zona, eles estão em { $zones }.
workload-never-rebalanced = Há espaço em { $nodes }, mas o Kubernetes nunca rebalanceia pods em execução. Só pods novos podem ir para lá, como após um `kubectl rollout restart`.
workload-never-rebalanced-zone = Todos estão na zona `{ $zone }`. Há espaço em { $nodes }, em outra zona, mas o Kubernetes nunca rebalanceia pods em execução.
workload-fits-nowhere-else = Nenhum outro nó os receberia. O que chega mais perto é `{ $node }`. { $reason }

shell-sleeping = Em sleep até { $time }.
shell-private-variable = variável de shell `{ $name }`
tab-opened = `{ $file }` está aberto no editor. Um comando que cita esse arquivo lê o que você digitar lá.
tab-copy-from-address = Esta página não baixa nada. Abra este endereço, copie o texto e cole abaixo:
tab-awaits-text = Um `{ $file }` vazio está aberto no editor. Cole nele o texto do endereço e execute o comando de novo.

drawing-open = Criar uma figura
drawing-title = Figura
drawing-purpose = Um único arquivo SVG que roda em um README, um post ou um slide.
drawing-from = Início
drawing-to = Fim
drawing-nodes = Só estes nós
drawing-namespaces = Só estes namespaces
drawing-still = Sem animação
drawing-download = Baixar a figura
drawing-not-a-time = `{ $text }` não é um tempo. Escreva como `90`, `1m30s` ou `1:30`.
drawing-backwards = O início vem depois do fim.
drawing-empty = Não há nó nem pod para desenhar.
drawing-unknown-node = Não há um nó `{ $node }` para desenhar. Informe nomes, ou um label como `disk=ssd`.
drawing-unknown-namespace = Não há um namespace `{ $namespace }`.
drawing-after-end = O cenário termina em { $end }, antes do início. Informe um fim para desenhar o que vem depois.
drawing-too-large = O cluster é grande demais para desenhar (nós: { $nodes }, pods: { $pods }). Uma figura comporta até { $most_nodes } nós e { $most_pods } pods. Escolha nós pelo nome ou por um label como `disk=ssd`, ou escolha um namespace.
drawing-too-busy = Acontece coisa demais até { $time } para uma figura. Escolha um trecho mais curto.
drawing-failure = O comando da linha { $line } falha, e a figura mostra isso.
drawing-stuck = Um comando nunca termina, então a figura acaba enquanto ele espera.

figure-title = Um cluster Kubernetes de { $from } a { $to }
figure-title-still = Um cluster Kubernetes em { $time }
figure-zone = zona { $zone }
figure-silent = sem resposta
figure-absent = nó inexistente
figure-evicted = O taint `{ $taint }` despeja { $pods }.
figure-preempted = `{ $by }` faz a preempção de { $pods }.
figure-failed = O comando falhou com o código de saída { $code }.
figure-command = Em { $time }, este comando é executado: `{ $command }`.
figure-at = Em { $time }: { $sentence }
figure-state = Este é o cluster em { $time }.
figure-node = Há um nó `{ $node }`.
figure-badge = `{ $node }` está marcado com `{ $badge }`.
figure-pod = `{ $pod }` está em `{ $node }` ({ $status }).
figure-pod-waits = `{ $pod }` não tem nó ({ $status }).
