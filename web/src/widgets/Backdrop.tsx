import { Component, type ComponentChildren, render } from "preact";

/**
 * Draws its children over the whole page, out of reach of their parents' styles and disabled
 * fieldsets. `createPortal` would bring all of preact/compat into a phone's first load.
 */
export class Backdrop extends Component<{ foremost?: boolean; children: ComponentChildren }> {
  private readonly element = document.body.appendChild(document.createElement("div"));

  componentWillUnmount(): void {
    render(null, this.element);
    this.element.remove();
  }

  render() {
    this.element.className = `backdrop ${this.props.foremost ? "foremost" : ""}`;
    render(<Contexts of={this.context}>{this.props.children}</Contexts>, this.element);
    return null;
  }
}

/** Carries every context into another root. */
class Contexts extends Component<{ of: object; children: ComponentChildren }> {
  getChildContext = () => this.props.of;
  render = () => this.props.children;
}
