/** A made-up dump shaped like a managed cluster's: long names, many labels, and values that must stay private. */

const POOLS = { general: 6, "highmem-spot": 2, gpu: 1 };
const APPS = { checkout: "shop", storefront: "shop", "clickstream-aggregator": "analytics", "log-shipper": "ops" };

let uids = 0;
const metadata = (name: string, rest: object = {}) => ({
  name,
  uid: `uid-${uids++}`,
  creationTimestamp: "2026-01-05T08:00:00Z",
  ...rest,
});

const nodes = Object.entries(POOLS).flatMap(([pool, count]) =>
  Array.from({ length: count }, (_, index) => {
    const name = `cloud-acme-prod-europe-west4-${pool}-pool-3f9a1c2e-n${index}x7`;
    const noise = Array.from({ length: 17 }, (_, number) => [`cloud.example.com/setting-${number}`, "standard"]);
    const labels = { ...Object.fromEntries(noise), "cloud.example.com/pool": pool, "kubernetes.io/hostname": name };
    const room = { cpu: "4", memory: "16Gi", pods: "110" };
    return {
      apiVersion: "v1",
      kind: "Node",
      metadata: metadata(name, { labels }),
      spec: { taints: pool === "gpu" ? [{ key: "example.com/gpu", value: "present", effect: "NoSchedule" }] : [] },
      status: { capacity: room, allocatable: room, conditions: [{ type: "Ready", status: "True" }] },
    };
  }),
);

const workloads = Object.entries(APPS).flatMap(([app, namespace]) => {
  const labels = { app };
  const spec = {
    nodeSelector: app === "checkout" ? { "cloud.example.com/pool": "general" } : {},
    containers: [{ name: app, image: app, env: [{ name: "TOKEN", value: "PLANTED_token" }] }],
  };
  const hosts = nodes.slice(0, app === "checkout" ? 6 : 8);
  const owner = {
    apiVersion: "apps/v1",
    kind: "ReplicaSet",
    metadata: metadata(app, { namespace }),
    spec: { replicas: hosts.length, selector: { matchLabels: labels }, template: { metadata: { labels }, spec } },
  };
  const ownerReferences = [
    { apiVersion: "apps/v1", kind: "ReplicaSet", name: app, uid: owner.metadata.uid, controller: true },
  ];
  const pods = hosts.map((node, index) => ({
    apiVersion: "v1",
    kind: "Pod",
    metadata: metadata(`${app}-7d9f8c6b5-pod${index}z`, { namespace, labels, ownerReferences }),
    spec: { ...spec, nodeName: node.metadata.name },
    status: { phase: "Running", conditions: [{ type: "Ready", status: "True" }] },
  }));
  return [owner, ...pods];
});

const secret = { apiVersion: "v1", kind: "Secret", metadata: metadata("db"), stringData: { password: "PLANTED_db" } };

export const CLOUD_DUMP = JSON.stringify(
  { apiVersion: "v1", kind: "List", items: [...nodes, ...workloads, secret] },
  null,
  1,
);
