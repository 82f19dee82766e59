// Each figure links to "#show-N", and lists the trials behind it. The address drives the view, so Back works.
const trials = [...document.querySelectorAll(".trial")];

function show() {
  const link = /^#show-\d+$/.test(location.hash) && document.querySelector(`a[href="${location.hash}"]`);
  const wanted = link && new Set(link.dataset.trials.split(" "));
  for (const trial of trials) trial.hidden = Boolean(wanted) && !wanted.has(trial.id);
  const shown = trials.filter((trial) => !trial.hidden);
  document.getElementById("showing").textContent = `${link ? link.title : "All"}: ${shown.length} of ${trials.length}.`;
  document.getElementById("everything").hidden = !link;
  if (link && shown.length === 1) shown[0].open = true;
  if (link) document.getElementById("trials").scrollIntoView();
}

addEventListener("hashchange", show);
show();
