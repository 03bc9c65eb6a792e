package org.cachedlookup.kettle;

import static java.util.stream.Collectors.toSet;

import org.cachedlookup.route.Cluster;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.Const;
import org.pentaho.di.trans.Trans;
import org.pentaho.di.trans.TransHopMeta;
import org.pentaho.di.trans.step.BaseStep;
import org.pentaho.di.trans.step.StepErrorMeta;
import org.pentaho.di.trans.step.StepMeta;
import org.pentaho.di.trans.steps.socketreader.SocketReaderMeta;

/** What Kettle's splitting of a clustered transformation has left of a step's surroundings. */
final class KettleCluster {
  private KettleCluster() {}

  static @Nullable Cluster of(BaseStep step) {
    Trans part = step.getTrans();
    // A mapping's rows are those of its parent.
    while (part.getParentTrans() != null && part.findMappingInput().length > 0) {
      part = part.getParentTrans();
    }
    boolean onSlave = "N".equals(part.getVariable(Const.INTERNAL_VARIABLE_CLUSTER_MASTER));
    if (!part.getTransMeta().isSlaveTransformation()) {
      return null;
    }
    StepMeta meta = step.getStepMeta();
    StepErrorMeta errors = meta.getStepErrorMeta();
    return new Cluster(
        onSlave,
        step.getTransMeta().getTransHops().stream()
            .filter(hop -> meta.equals(hop.getToStep()))
            .map(TransHopMeta::getFromStep)
            .filter(from -> !(from.getStepMetaInterface() instanceof SocketReaderMeta))
            .map(StepMeta::getName)
            .collect(toSet()),
        errors != null
            && errors.isEnabled()
            && errors.getTargetStep() == null
            && !meta.getRemoteOutputSteps().isEmpty());
  }
}
