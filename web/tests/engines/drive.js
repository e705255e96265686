// Runs in the browser, on a page that has the site in a frame. It does what the test asks, and tells what it saw.

const site = () => document.querySelector("iframe").contentDocument;
const find = (selector) => site().querySelector(selector);

async function until(selector) {
  while (!find(selector)) await new Promise((resolve) => setTimeout(resolve, 50));
  return find(selector);
}

const jobs = {
  async solve(link) {
    site().location.hash = link;
    return (await until(".story h2")).textContent;
  },
  async run(language, code, button) {
    site().location.hash = "#check";
    const editor = find(".cm-content");
    const files = new DataTransfer();
    files.items.add(new File([code], `main.${language}`));
    const before = editor.textContent;
    Object.assign(find("#file"), { files: files.files }).dispatchEvent(new Event("change"));
    while (editor.textContent === before) await new Promise((resolve) => setTimeout(resolve, 50));
    find(button).click();
    await until("#check-progress[hidden]");
    return (find("#check-notes").textContent + find("#check-result").textContent).trim();
  },
};

await new Promise((resolve) => addEventListener("load", resolve));
await until(".cm-content");
for (let body = ""; ; ) {
  const [job, ...values] = await (await fetch("/next", { method: "POST", body })).json();
  body = await jobs[job](...values).catch(String);
}
