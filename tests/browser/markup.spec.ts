/** Markup in anything that a link can carry stays text. */

import { expect, test } from "./support/fixtures";
import { deployment } from "./support/scenarios";

const MARKUP = "<img src=x id=planted onerror=alert(1)>";

const SCRIPT = `# ${MARKUP}
lab add node worker-1
lab add node '${MARKUP}'
kubectl label node worker-1 'tier=${MARKUP}'
kubectl annotate node worker-1 'note=${MARKUP}'
kubectl describe node worker-1 | grep note
cat > '${MARKUP}.yaml' <<'EOF'
# ${MARKUP}
${deployment("web", 1, `tolerations: [{key: a, effect: "${MARKUP}"}]`)}EOF
kubectl run odd --image=nginx
kubectl set image pod/odd 'odd=${MARKUP}'
sleep 5
`;

test("markup in names, labels, comments and output stays text", async ({ lab, page }) => {
  const planted = page.locator("#planted");
  await lab.open(SCRIPT);
  await expect(page.getByRole("tab", { name: `${MARKUP}.yaml` })).toBeVisible();
  await expect(lab.editor).toContainText(`# ${MARKUP}`);
  await expect(lab.output).toContainText(`note: ${MARKUP}`);
  await expect(lab.problems).toContainText(MARKUP);
  await lab.editor.locator(".cm-lintRange-error").first().hover();
  await expect(page.locator(".cm-tooltip-lint")).toContainText(MARKUP);
  await expect(planted).toHaveCount(0);

  await lab.pods("worker-1").click();
  for (const tab of ["Why", "Events", "Pod timeline", "Advice", "What if", "Script"]) {
    await lab.tab(tab);
    await expect(planted).toHaveCount(0);
  }

  await lab.card("worker-1").getByRole("button", { name: "+ label" }).click();
  await lab.dialog.getByLabel("Key").fill(MARKUP);
  await lab.press("Add label");
  await expect(lab.dialog.getByRole("alert")).toContainText("<img");
  await expect(planted).toHaveCount(0);
});

test("a name cannot reorder the text around it, and other writing stays as it is", async ({ lab, page }) => {
  const [name, readable] = ["a\u202eb\u202bc\u2068d\u009b", "שלום 👩\u200d💻 မြန်မာ"];
  await lab.open(`lab add node worker-1
cat > '${name}.yaml' <<'EOF'
# ${name}
${deployment("web", 1, `tolerations: [{key: a, effect: "${name.slice(0, -1)}"}]`)}EOF
lab set image '${name}' pull-error
kubectl create deployment odd --image=nginx
kubectl set image deployment/odd '*=${name}'
echo '${name}' '${readable}'
sleep 30
`);
  await expect(lab.output).toContainText(`a\\u202eb\\u202bc\\u2068d\\u009b ${readable}`);
  await lab.pods("worker-1").last().click();
  for (const tab of ["Why", "Events", "Pod timeline", "Advice", "Script"]) {
    await lab.tab(tab);
    expect(await page.locator("body").innerText(), tab).not.toMatch(/[\u202a-\u202e\u2066-\u2069\u009b]/);
  }
});
