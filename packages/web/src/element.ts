import { type Mounted, mount } from './index';

const TAG = 'empty-desk';

// On a server there is nothing to register with.
if (typeof customElements !== 'undefined' && !customElements.get(TAG)) {
  customElements.define(
    TAG,
    class extends HTMLElement {
      static readonly observedAttributes = ['story', 'seed'];
      #game: Mounted | undefined;

      connectedCallback(): void {
        this.#game?.destroy();
        this.#game = mount(this, {
          story: this.getAttribute('story') || undefined,
          seed: this.getAttribute('seed') || undefined,
        });
      }

      disconnectedCallback(): void {
        this.#game?.destroy();
        this.#game = undefined;
      }

      attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
        if (this.#game && before !== after) this.connectedCallback();
      }
    },
  );
}
