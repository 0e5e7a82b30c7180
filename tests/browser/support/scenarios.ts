/** Builds the scripts and links that tests start from. */

import { deflateSync, inflateSync } from "node:zlib";

/** A Deployment. Each line of `podSpec` goes into its pods' spec. */
export function deployment(name: string, replicas: number, ...podSpec: string[]): string {
  return `apiVersion: apps/v1
kind: Deployment
metadata: {name: ${name}}
spec:
  replicas: ${replicas}
  selector: {matchLabels: {app: ${name}}}
  template:
    metadata: {labels: {app: ${name}}}
    spec:
      containers: [{name: main, image: nginx}]
${podSpec.map((line) => `      ${line}\n`).join("")}`;
}

/** The commands that write a file and apply it. */
export function applied(file: string, yaml: string): string {
  return `cat > ${file} <<'EOF'\n${yaml}EOF\nkubectl apply -f ${file}\n`;
}

export const TOLERATES_MAINTENANCE_FOR_30S =
  "tolerations: [{key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 30}]";

/** One pod on worker-1, whose 30 s countdown starts at 0:10, where the script ends. Only worker-2 is left for it. */
export const COUNTDOWN = `lab add node worker-1
${applied("api.yaml", deployment("api", 1, TOLERATES_MAINTENANCE_FOR_30S))}
lab add node worker-2
sleep 10
kubectl taint node worker-1 maintenance:NoSchedule maintenance:NoExecute
`;

/** The shortest link to the end of a script, made as docs/links.md says that anyone may make one. */
export function fragmentOf(script: string): string {
  return `#v=1&script=${deflateSync(script).toString("base64url")}`;
}

/** The script in a link. */
export function scriptOf(link: string): string {
  return inflateSync(Buffer.from(String(/script=([\w-]+)/.exec(link)?.[1]), "base64url")).toString();
}
