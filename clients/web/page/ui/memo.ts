import { Component, type ComponentType, type FunctionComponent, h } from "preact";

/** Skip rendering while every prop keeps its identity, as the unchanged parts of a view do. */
export function memo<Props extends object>(inner: FunctionComponent<Props>): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props) {
      const keys = Object.keys({ ...this.props, ...next }) as (keyof Props)[];
      return keys.some((key) => (this.props as Props)[key] !== next[key]);
    }

    render() {
      return h(inner, this.props as Props);
    }
  };
}
