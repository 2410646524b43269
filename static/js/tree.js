// A tree that is larger than its frame opens on the person whom it is about, or else on its middle.
for (const frame of document.querySelectorAll(".tree-frame")) {
  const box = frame.getBoundingClientRect();
  const card = frame.querySelector("[aria-current]") ?? frame.querySelector(".person");
  const { left, width } = card.getBoundingClientRect();
  frame.scrollLeft += left + width / 2 - (box.left + box.width / 2);
}
