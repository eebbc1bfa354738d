import { type Node, type Nodes, resolved } from '../../proof/model';
import type { Learner } from './learner';

type Copy = (node: Node) => Node;

/**
 * Gives a function that copies a turn's nodes, as far as they have been expanded. `replace` may give another node for
 * any of them. Tests whose branches have turned out alike are dropped.
 */
export function rewriter(nodes: Nodes, learner: Learner, replace: (node: Node, copy: Copy) => Node | undefined): Copy {
  const copies = new Map<Node, Node>();

  function copy(given: Node): Node {
    const node = resolved(given);
    const made = copies.get(node) ?? replace(node, copy) ?? rebuild(node);
    copies.set(node, made);
    return made;
  }

  function rebuild(node: Node): Node {
    switch (node.kind) {
      case 'test':
        return nodes.test(
          node.variable,
          node.branches.map(([upTo, next]) => [upTo, copy(next)]),
        );
      case 'add':
        return nodes.add(node.variable, node.amount, copy(node.next));
      case 'set':
        return nodes.set(node.variable, node.code, copy(node.next));
      case 'target':
        return nodes.target(node.label, copy(node.next));
      case 'choice':
        return nodes.choice(node.moves.map(([action, next]) => [action, copy(next)]));
      case 'unknown': {
        const expand = (): Node => {
          node.expansion ??= node.expand(learner.state.guesses);
          return copy(node);
        };
        return learner.later(node.cause, expand, () => node.expansion !== undefined);
      }
      default:
        return node;
    }
  }

  return copy;
}
