// All that the sandbox's frame does: it starts the worker, and passes on what that says.

addEventListener("message", ({ data: [script, first], ports: [port], source }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.onmessage = ({ data }) => port.postMessage(data);
  worker.onerror = (error) => {
    error.preventDefault();
    port.postMessage(null);
  };
  worker.postMessage(first);
});
