//! How to take a dump of a real cluster.

/// Prints every kind that bears on placement. Help, errors, caveats and the page all quote it from here.
#[macro_export]
macro_rules! dump_command {
    () => {
        "kubectl get nodes,ns,pc,runtimeclass,sc,csinode,csidriver,csistoragecapacity,pv,pvc,quota,limits,svc,\
         deploy,rs,rc,sts,ds,controllerrevisions,job,cj,hpa,pdb,pods -A -o yaml"
    };
}
