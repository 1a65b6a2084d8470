package main
import ("context";"flag";"fmt";"os";"runtime/pprof";"syscall";"time";"path/filepath";"puzzlescope/engine";"puzzlescope/levels")
func cpu() time.Duration { var r syscall.Rusage; syscall.Getrusage(0,&r); return time.Duration(r.Utime.Nano()+r.Stime.Nano()) }
func main(){
 algo:=flag.String("algo","auto","");rule:=flag.String("rule","","");prof:=flag.String("prof","","");n:=flag.Int("n",1,"");q:=flag.Bool("q",false,"");ex:=flag.Bool("explore",false,"");to:=flag.Duration("t",20*time.Second,"")
 flag.Parse()
 if *prof!=""{f,_:=os.Create(*prof);pprof.StartCPUProfile(f);defer pprof.StopCPUProfile()}
 var total time.Duration; st:=0
 for range *n { for _,a:=range flag.Args(){
  f,_:=os.Open(a); l,_,err:=levels.Read(f,levels.ReadOptions{Rule:engine.Rule(*rule)}); f.Close(); if err!=nil{panic(err)}
  ctx,c:=context.WithTimeout(context.Background(),*to); t:=cpu()
  if *ex { g,_:=engine.Explore(ctx,l.Start,engine.Options{}); t=cpu()-t; if !*q{fmt.Println(a,g.States,g.Generated,t)} } else {
  r,_:=engine.Solve(ctx,l.Start,engine.Options{Algorithm:engine.Algorithm(*algo)}); t=cpu()-t; st+=r.Expanded
  fr,err:=engine.Replay(l.Start,r.Moves); if err!=nil||r.Status==engine.Solved&&!fr[len(fr)-1].Solved(){panic(a)}
  if !*q{fmt.Println(filepath.Base(a),r.Status,r.Stop,len(r.Moves),"lb",r.LowerBound,"exp",r.Expanded,"gen",r.Generated,"stored",r.Stored,r.Memory>>20,"MiB",t)} }
  total+=t; c()
 }}
 fmt.Println("total",total/time.Duration(*n),st/ *n)
}
