package org.cachedlookup.hop;

import java.util.List;
import java.util.function.Function;
import org.apache.hop.core.Const;
import org.apache.hop.core.exception.HopTransformException;
import org.apache.hop.core.variables.IVariables;
import org.apache.hop.pipeline.PipelineHopMeta;
import org.apache.hop.pipeline.PipelineMeta;
import org.apache.hop.pipeline.transform.TransformMeta;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.stored.Canvas;
import org.jspecify.annotations.Nullable;

/** A pipeline's transforms and hops. Hop's caches of them are not thread-safe, hence the lock. */
public record HopCanvas(PipelineMeta pipeline, IVariables variables) implements Canvas {
  @Override
  public List<String> steps() {
    return List.of(pipeline.getTransformNames());
  }

  @Override
  public List<String> previous(String step) {
    return neighbours(step, PipelineHopMeta::getToTransform, PipelineHopMeta::getFromTransform);
  }

  @Override
  public List<String> next(String step) {
    return neighbours(step, PipelineHopMeta::getFromTransform, PipelineHopMeta::getToTransform);
  }

  private List<String> neighbours(
      String step,
      Function<PipelineHopMeta, TransformMeta> nearEnd,
      Function<PipelineHopMeta, TransformMeta> farEnd) {
    return pipeline.getPipelineHops().stream()
        .filter(
            hop ->
                hop.isEnabled() && hop.getFromTransform() != null && hop.getToTransform() != null)
        .filter(hop -> nearEnd.apply(hop).getName().equalsIgnoreCase(step))
        .map(hop -> farEnd.apply(hop).getName())
        .toList();
  }

  @Override
  public String type(String step) {
    return Const.NVL(pipeline.findTransform(step).getTransformPluginId(), "");
  }

  @Override
  public @Nullable Settings settings(String step) {
    return pipeline.findTransform(step).getTransform() instanceof StoredMeta meta
            && meta.form() != Form.READER
        ? meta.settings()
        : null;
  }

  @Override
  public List<Field> fields(String from, String to) {
    synchronized (pipeline) {
      try {
        return new HopLayout(
                pipeline.getTransformFields(
                    variables, pipeline.findTransform(from), pipeline.findTransform(to), null))
            .fields();
      } catch (HopTransformException e) {
        return List.of();
      }
    }
  }
}
