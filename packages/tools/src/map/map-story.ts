import type { Report, StopReason } from '@emptydesk/core/check';
import { type CheckRequest, runCheck } from '../check/run-check';
import { stopWords } from '../check/stop-words';
import type { Limits } from '../limits';
import { firstTurn } from '../story/run-guarded';
import type { OpenStory } from '../story/story';
import { Flowchart, type Graph } from './flowchart';
import { mermaidCharts } from './mermaid';

type MapRequest = Omit<CheckRequest, 'onEdge'>;

/** Checks a story and graphs the turns that were played, so the graph shows what can happen and not what was meant. */
export async function graphStory(
  story: OpenStory,
  limits: Limits,
  request: MapRequest = {},
): Promise<{ graph: Graph; report: Report }> {
  const chart = new Flowchart();
  try {
    chart.addBox(firstTurn(story, limits, String([request.seed ?? 1].flat()[0]))[1].at(-1));
  } catch (error) {
    // The author's page wants an opening that fails as a fault of the check. A map alone has nothing to show.
    if (!request.onInterim) throw error;
  }
  const report = await runCheck(story, limits, { ...request, onEdge: (edge) => chart.addEdge(edge) });
  return { graph: chart.graph(), report };
}

/** A story's map in Mermaid, with what the author should know of it. */
export async function mapStory(
  story: OpenStory,
  limits: Limits,
  request?: MapRequest,
): Promise<{ mermaid: string; notes: string[]; stopReason: StopReason | null }> {
  const { graph, report } = await graphStory(story, limits, request);
  const charts = mermaidCharts(graph);
  const notes: string[] = [];
  if (charts.length > 1)
    notes.push(`The map is too big for one Mermaid chart, so it is in ${charts.length} parts. Paste one at a time.`);
  if (report.status === 'failed')
    notes.push('The story has faults, so the map may have gaps. Run emptydesk check to see them.');
  if (report.stopReason) {
    const { where, advice = '' } = stopWords(report.stopReason, report, limits);
    const next = report.stopReason === 'inconclusive' ? 'Run emptydesk check to see why.' : advice;
    notes.push(`The map is incomplete: the search stopped ${where}. ${next}`.trimEnd());
  }
  return { mermaid: charts.join('\n'), notes, stopReason: report.stopReason };
}
