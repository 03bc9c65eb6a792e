package org.cachedlookup.kettle;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.stored.Canvas;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.Const;
import org.pentaho.di.core.exception.KettleStepException;
import org.pentaho.di.trans.TransHopMeta;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.step.RemoteStep;
import org.pentaho.di.trans.step.StepMeta;
import org.pentaho.di.trans.step.StepMetaInterface;

/**
 * A transformation's steps and hops. Kettle's caches of them are not thread-safe, hence the lock.
 */
public final class KettleCanvas implements Canvas {
  private final TransMeta transMeta;

  public KettleCanvas(TransMeta transMeta) {
    this.transMeta = transMeta;
  }

  @Override
  public List<String> steps() {
    return List.of(transMeta.getStepNames());
  }

  @Override
  public List<String> previous(String step) {
    return neighbours(
        step,
        TransHopMeta::getToStep,
        TransHopMeta::getFromStep,
        meta -> meta.getRemoteInputSteps().stream().map(RemoteStep::getSourceStep));
  }

  @Override
  public List<String> next(String step) {
    return neighbours(
        step,
        TransHopMeta::getFromStep,
        TransHopMeta::getToStep,
        meta -> meta.getRemoteOutputSteps().stream().map(RemoteStep::getTargetStep));
  }

  private List<String> neighbours(
      String step,
      Function<TransHopMeta, StepMeta> nearEnd,
      Function<TransHopMeta, StepMeta> farEnd,
      Function<StepMeta, Stream<String>> remote) {
    StepMeta meta = transMeta.findStep(step);
    if (meta == null) {
      return List.of();
    }
    Stream<String> local =
        transMeta.getTransHops().stream()
            .filter(hop -> hop.isEnabled() && meta.equals(nearEnd.apply(hop)))
            .map(farEnd)
            .filter(Objects::nonNull)
            .map(StepMeta::getName);
    return Stream.concat(local, remote.apply(meta)).collect(toList());
  }

  @Override
  public String type(String step) {
    StepMeta meta = transMeta.findStep(step);
    return meta == null ? "" : Const.NVL(meta.getStepID(), "");
  }

  @Override
  public @Nullable Settings settings(String step) {
    StepMetaInterface meta = transMeta.findStep(step).getStepMetaInterface();
    return meta instanceof CachedLookupMeta || meta instanceof CacheWriterMeta
        ? ((StoredMeta) meta).settings()
        : null;
  }

  @Override
  public List<Field> fields(String from, String to) {
    synchronized (transMeta) {
      try {
        return new KettleLayout(
                transMeta.getStepFields(transMeta.findStep(from), transMeta.findStep(to), null))
            .fields();
      } catch (KettleStepException e) {
        return List.of();
      }
    }
  }
}
